// A class, from the download to the gradebook. Grading fills the students' records, and publishing turns them
// into grades and reports. A shard only grades, and a merge only publishes.
#pragma once

#include "publish/publish.hpp"
#include "standing/kept.hpp"

namespace mazegrade {

struct ClassRequest {
  std::string submissions{};
  std::string out{};
  TeacherOptions teacher_options{};
  Removals removals{};
  std::vector<std::string> compare{};  // Folders of other work, to compare the class with.
  std::vector<std::string> only{};     // Ids, of those who alone are graded, and with no stored result.
  bool fresh = false;                  // Nothing stored or cached is used.
  int jobs = 1;
  bool no_sandbox = false;
  bool names_suite = true;  // False if --suite was left out.
};

ClassOutcome grade_class(const ClassRequest& request, const Suite& suite);
ClassOutcome grade_shard(const ClassRequest& request, const Suite& suite, Shard shard);

// Checks all that it can here, and leaves the rest to `tasks` shards and their merge.
ClassOutcome submit_class(const ClassRequest& request, const Suite& suite, int tasks,
                          const std::vector<std::string>& sbatch_options);

// `shard_folders` are those that are not `request.out`.
ClassOutcome merge_class(const ClassRequest& request, const std::vector<std::string>& shard_folders);

}  // namespace mazegrade
