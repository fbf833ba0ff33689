#pragma once

#include "maze/maze.hpp"

namespace mazegrade {

// One of the shortest paths, in O(cells). Empty if there is none.
Path shortest_path(const Maze& maze);

}  // namespace mazegrade
