// Mazes to and from the text that the assignments define.
#pragma once

#include <string>
#include <string_view>

#include "maze/maze.hpp"

namespace mazegrade {

// Reads decoded text as people type it; the kind is plain from the text. Throws InputError, which names
// `file` and counts lines from `first_line`.
Maze read_maze(std::string_view text, std::string_view file, int first_line = 1);

// The clean form, which is what a student's program gets.
std::string to_text(const Maze& maze);

// A path as a right program prints it.
std::string to_text(const Path& path);

}  // namespace mazegrade
