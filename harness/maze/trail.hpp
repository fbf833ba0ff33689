// A route, spelt out cell by cell.
#pragma once

#include <vector>

#include "maze/moves.hpp"

namespace mazegrade {

// A cell of a path, and the way in which the walker leaves it.
struct Footstep {
  Position at{};
  Direction way = Direction::none;
  bool is_passed = false;  // Without stopping there.
};

struct Trail {
  std::vector<Footstep> footsteps{};
  Cost cost = 0;
};

Trail trail_of(const Moves& moves, const Route& route);

// Each place where the walker stands.
Path stops_of(const Moves& moves, const Route& route);

}  // namespace mazegrade
