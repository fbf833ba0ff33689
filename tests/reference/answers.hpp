// What the reference solvers print. Each is in a file of its own, as both have a maze.hpp.
#pragma once

#include <string>

#include "maze/maze.hpp"

namespace mazegrade::testing {

std::string turns_answer(const Maze& maze);
std::string walls_answer(const Maze& maze);

}  // namespace mazegrade::testing
