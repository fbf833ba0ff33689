// A maze as lines to paste under a group's `cases:`.
#pragma once

#include <string>
#include <string_view>

#include "maze/families.hpp"

namespace mazegrade {

std::string suite_case(std::string_view name, const Maze& maze);
std::string suite_case(std::string_view name, const MazeRecipe& recipe);

}  // namespace mazegrade
