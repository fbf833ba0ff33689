// Finds inputs that show a mistake, however ties are broken.
#pragma once

#include <optional>

#include "mistakes/solver.hpp"

namespace mazegrade {

// Up to `count` fresh inputs, small ones first, on which `solver` is nearly always wrong.
std::vector<Input> likely_witnesses(const Kind& kind, const Solver& solver, Rules rules, std::size_t count);

// An input, made as small as it will go, on which `solver` is wrong under each of `habits`.
std::optional<Input> sure_witness(const Kind& kind, const Solver& solver, Rules rules, int habits);

}  // namespace mazegrade
