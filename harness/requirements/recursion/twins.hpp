// Pairs of mazes that only a search can tell apart.
#pragma once

#include <array>
#include <vector>

#include "maze/maze.hpp"

namespace mazegrade {

// Both have the same size, as many cells of each kind, a text of the same length, and the same path with the
// same cells beside it. The first has its side passages shut near that path, and the second far from it.
// Where there are no walls, the dearest floor stands in for them.
using Twins = std::array<Maze, 2>;

// A few, of several small sizes. Some rules allow none.
std::vector<Twins> twins_for(const Kind& kind);

}  // namespace mazegrade
