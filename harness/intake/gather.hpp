// From entries to files: leaves out what is unsafe or stale, and opens archives, within the limits.
#pragma once

#include "intake/entry.hpp"
#include "intake/tree.hpp"

namespace mazegrade {

// Something that visits entries, such as walk_folder with its arguments.
using EntryWalk = std::function<void(const Visit&)>;

// Every name that comes back can be written below a folder. Throws DamagedInput if nothing is left to build.
Tree gather(const EntryWalk& walk, Repairs& repairs, std::vector<Omission>& omissions);

}  // namespace mazegrade
