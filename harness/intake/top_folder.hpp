// Finds the work among the files that were handed in.
#pragma once

#include "intake/repairs.hpp"
#include "support/files.hpp"

namespace mazegrade {

// The files of the folder in which the build should start, named from there, less spare copies of the
// sources. Throws Unfit if two folders have an equal claim.
Files top_folder_of(Files files, Repairs& repairs);

}  // namespace mazegrade
