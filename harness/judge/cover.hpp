// The search for a legal path that takes in every mark of a drawing, and no other cell.
#pragma once

#include <functional>
#include <optional>

#include "judge/drawing.hpp"

namespace mazegrade {

// Whether a path, which ends at `goal`, agrees with the rest of the answer. An empty one takes any.
using RouteTest = std::function<bool(const Route& route, Position goal)>;

struct Covering {
  std::optional<Route> route{};
  bool gave_up = false;
};

// `least` is the maze's least cost, if only such a path will do.
Covering find_cover(const Drawing& drawing, std::optional<Cost> least, const RouteTest& agrees);

}  // namespace mazegrade
