// Mazes that differ from another in one thing.
#pragma once

#include <string>
#include <vector>

#include "maze/maze.hpp"

namespace mazegrade {

struct Neighbour {
  Maze maze{};
  std::string difference{};  // "it has 1 more column". Printable.
};

// Those of another shape come first. All keep the assignment's promises.
std::vector<Neighbour> neighbours_of(const Maze& maze);

}  // namespace mazegrade
