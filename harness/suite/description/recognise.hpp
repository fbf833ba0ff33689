// Tells from a maze's text which built-in assignment it is for.
#pragma once

#include <string_view>

#include "maze/maze.hpp"

namespace mazegrade {

// The first that can read it. If none can, throws the complaint of the one that got furthest.
Input read_built_in_input(std::string_view text, std::string_view file);

// As read_input(), or with `may_be_malformed` as read_any_input(). If the maze is a built-in's, the error
// says so.
Input read_input_for(const Kind& kind, std::string_view text, std::string_view file, int first_line,
                     bool may_be_malformed);

}  // namespace mazegrade
