// Keeps the folders, such as obj/, that a makefile writes to but never makes.
#pragma once

#include <set>
#include <string>

#include "intake/repairs.hpp"
#include "support/files.hpp"

namespace mazegrade {

// `Files` cannot hold an empty folder, so each such one of `folders` gets an empty file.
void keep_output_folders(Files& files, const std::set<std::string>& folders, Repairs& repairs);

}  // namespace mazegrade
