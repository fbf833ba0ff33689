// An input as lines to paste under a group's `cases:`.
#pragma once

#include <string>
#include <string_view>

#include "maze/families.hpp"

namespace mazegrade {

std::string suite_case(std::string_view name, const Input& input);
std::string suite_case(std::string_view name, const MazeSpec& spec, std::string_view arguments = "",
                       int count = 1);

}  // namespace mazegrade
