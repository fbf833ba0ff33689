// Each sandbox gets its own copy of a program's folder, which is slow where that holds thousands of stray
// files.
#pragma once

#include "model/suite.hpp"

namespace mazegrade {

// `built`, less the files that a compiled program has no means to look at, if they are many.
Files without_stray_files(const Files& built, const Suite& suite);

}  // namespace mazegrade
