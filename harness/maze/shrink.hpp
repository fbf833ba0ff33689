// Makes a maze smaller and plainer for as long as it keeps some property.
#pragma once

#include <functional>

#include "maze/maze.hpp"

namespace mazegrade {

// Returns `maze`, or the last one that `keeps` took. It stops early once `is_spent`.
Maze shrink(Maze maze, const std::function<bool(const Maze&)>& keeps, const std::function<bool()>& is_spent);

}  // namespace mazegrade
