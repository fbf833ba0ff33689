// Finds the work among the files that were handed in.
#pragma once

#include "intake/repairs.hpp"
#include "support/files.hpp"

namespace mazegrade {

// Keeps the files of the folder in which the build should start, named from there, less spare copies of the
// sources, and returns that folder. Throws Unfit if two folders have an equal claim.
std::string keep_top_folder(Files& files, Repairs& repairs);

}  // namespace mazegrade
