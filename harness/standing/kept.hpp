// Who is in the class: those of this download, and those whom the results folder has from earlier ones.
#pragma once

#include "results/results_folder.hpp"

namespace mazegrade {

// As the command line has them.
struct Removals {
  std::vector<std::string> ids{};
  bool prune = false;  // Everyone who has no work in this download.

  bool operator==(const Removals&) const = default;
};

// The names by which a later run can know the download at `path` again, the surest first. `out` is the
// results.
std::vector<std::string> origins_of(const Download& download, const fs::path& path, const fs::path& out);

// The ids of those whose attempt in `download` is known to be older than the one in `folder`.
std::set<std::string> outdated_in(const Download& download, const ResultsFolder& folder);

// Adds the earlier students after the download's own, and fills in the roll's other ids from its `only`.
// `provided` is the suite's. It changes no file, and throws InputError for a wrong id.
void add_kept_students(Roll& roll, const Removals& removals, const Files& provided,
                       const ResultsFolder& folder);

}  // namespace mazegrade
