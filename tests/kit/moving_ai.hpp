// The Moving AI benchmark maze-128-128-1, whose shortest paths are published. It is kept beside the checkout.
#pragma once

#include <functional>

#include "maze/maze.hpp"
#include "support/files.hpp"

namespace mazegrade::testing {

fs::path outside_data();

// Returns how many problems there were.
int for_each_published_problem(const std::function<void(const Maze&, int moves)>& check);

}  // namespace mazegrade::testing
