// The least cost of a path, and a path that has it. Where every move costs the same, the search is breadth
// first and takes under a byte for each state.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "maze/trail.hpp"

namespace mazegrade {

struct Optimum {
  Cost cost = 0;
  std::function<Route()> route{};  // Empty unless it was asked for.
};

// Each is empty if there is no path. A right answer can be judged with no route, which takes time and memory.
std::optional<Optimum> optimum_of(const Moves& moves, bool with_route = true);
std::optional<Cost> least_cost(const Maze& maze);
std::optional<Route> shortest_route(const Maze& maze);

// Shows `visit` each state that a walker can get to, in order of the moves that it takes, and each move into
// a wall along the way. Goals do not stop the search.
void explore(const Moves& moves, const std::function<void(const Move&)>& visit);

// How many cells a walker can stand on, its start included.
Cost cells_reached(const Maze& maze);

// Every cell that a walker can step into, a wall too, nearest first.
Path cells_by_distance(const Maze& maze);

}  // namespace mazegrade
