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

// The ids of those whose attempt in `download` is known to be older than the one in `folder`.
std::set<std::string> outdated_in(const Download& download, const ResultsFolder& folder);

// Adds the earlier students after the download's own, and fills in the roll's other ids from its `only`.
// `provided` is the suite's. It changes no file, and throws InputError for a wrong id.
void add_kept_students(Roll& roll, const Removals& removals, const Files& provided,
                       const ResultsFolder& folder);

}  // namespace mazegrade
