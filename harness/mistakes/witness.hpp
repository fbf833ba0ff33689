// Finds mazes that show a mistake, however ties are broken.
#pragma once

#include <optional>

#include "mistakes/solver.hpp"

namespace mazegrade {

// Up to `count` fresh mazes, small ones first, on which `solver` is nearly always wrong.
std::vector<Maze> likely_witnesses(Kind kind, const Solver& solver, Rules rules, std::size_t count);

// A maze, made as small as it will go, on which `solver` is wrong under each of `habits`.
std::optional<Maze> sure_witness(Kind kind, const Solver& solver, Rules rules, int habits);

}  // namespace mazegrade
