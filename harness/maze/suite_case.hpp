// A maze as lines to paste under a group's `cases:`.
#pragma once

#include <string>
#include <string_view>

#include "maze/maze.hpp"

namespace mazegrade {

std::string suite_case(std::string_view name, const Maze& maze);
std::string generated_case(std::string_view name, std::string_view family, int rows, int columns, int seed);

}  // namespace mazegrade
