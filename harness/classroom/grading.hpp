// Brings the students' records up to date, doing only what has changed, and saving each as it is done.
#pragma once

#include "classroom/results_folder.hpp"
#include "classroom/roll.hpp"
#include "grade/grader.hpp"

namespace mazegrade {

struct Effort {
  std::size_t graded = 0;
  std::size_t unchanged = 0;
  std::size_t errors = 0;  // Among the graded.
};

// Fills in the roll's `work_keys`: for the whole class, by which a merge knows that its shards belong
// together.
Effort grade_students(Roll& roll, Shard shard, const Suite& suite, const Grader& grader,
                      const ResultsFolder& folder, int jobs);

// Throws InputError for replacement files that belong to no submission.
void check_replacements(const Download& download, const ResultsFolder& folder);

}  // namespace mazegrade
