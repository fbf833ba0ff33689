// What is compared: the submissions of a class, and those of --compare.
#pragma once

#include <functional>

#include "results/results_folder.hpp"
#include "similarity/sources.hpp"

namespace mazegrade {

struct ComparedWork {
  std::string id{};
  std::string name{};
  std::string team{};
  bool is_of_class = true;                  // The others are compared only with these.
  std::string key{};                        // A hash of its files.
  std::function<ComparedSources()> load{};  // From any thread.
};

using ComparedWorks = std::vector<ComparedWork>;

// In order, less the hidden ones. None if it is no folder.
std::vector<fs::path> entries_at(const fs::path& folder);

fs::path real_path_of(const fs::path& path);
std::string last_name_of(const fs::path& path);

// What `grade` would find in a folder or a download, and also each source that lies loose in the folder, or
// one source. A folder of results stands for its students. They have no `key`. Throws InputError if there are
// none.
ComparedWorks works_in(const fs::path& path, const std::vector<fs::path>& ignored);

ComparedWorks kept_compared(const ResultsFolder& folder);

// `key` is as in the student's Summary.
ComparedWork stored_work(const Student& student, const std::string& key, const ResultsFolder& folder);

}  // namespace mazegrade
