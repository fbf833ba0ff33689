// Brings the students' records up to date, doing only what has changed, and saving each as it is done.
#pragma once

#include "grade/grader.hpp"
#include "results/results_folder.hpp"
#include "results/roll.hpp"

namespace mazegrade {

struct GradingCounts {
  std::size_t graded = 0;
  std::size_t unchanged = 0;
  std::size_t errors = 0;  // Among the graded.
};

// Fills in the roll's `work_keys`: for the whole class, by which a merge knows that its shards belong
// together. With `starts_anew`, no stored result is used.
GradingCounts grade_students(Roll& roll, Shard shard, const Suite& suite, const Grader& grader,
                             const ResultsFolder& folder, int jobs, bool starts_anew);

// Throws InputError for replacement files that belong to no submission.
void check_replacements(const Download& download, const ResultsFolder& folder);

}  // namespace mazegrade
