// From entries to files: leaves out what is unsafe or stale, and unpacks archives, within the limits.
#pragma once

#include "intake/entry.hpp"
#include "intake/repairs.hpp"
#include "support/files.hpp"

namespace mazegrade {

// Something that visits entries, such as walk_folder with its arguments.
using EntryWalk = std::function<void(const Visit&)>;

// Every name that comes back can be written below a folder. Throws Unfit.
Files gather(const EntryWalk& walk, Repairs& repairs);

// Whether `name` is a file of `files`, a folder of one, or below one.
bool is_taken(const Files& files, const std::string& name);

}  // namespace mazegrade
