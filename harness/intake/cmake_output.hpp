// What CMake wrote on the student's computer names that computer's paths, and would break the build here.
#pragma once

#include <set>
#include <string>

#include "intake/repairs.hpp"
#include "support/files.hpp"

namespace mazegrade {

// `configured` are the folders that held a CMakeCache.txt. Each ends in "/" or is "".
void drop_cmake_output(Files& files, const std::set<std::string>& configured, Repairs& repairs);

}  // namespace mazegrade
