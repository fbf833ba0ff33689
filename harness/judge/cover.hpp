// The search for a legal path that takes in every mark of a drawing, and no other cell.
#pragma once

#include <functional>
#include <optional>

#include "judge/drawing.hpp"

namespace mazegrade {

// What the rest of the answer says of the path.
struct RouteTest {
  std::function<bool(const Route& route, Position goal)> agrees{};  // An empty one takes any.
  std::optional<Cost> cost{};
};

struct Covering {
  std::optional<Route> route{};
  bool gave_up = false;
};

// `least` is the maze's least cost, if only such a path will do.
Covering find_cover(const Drawing& drawing, std::optional<Cost> least, const RouteTest& test);

// The same with far more patience, for a drawing on which that gave up.
Covering find_cover_thoroughly(const Drawing& drawing, std::optional<Cost> least, const RouteTest& test);

}  // namespace mazegrade
