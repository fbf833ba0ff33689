// The optimum, by breadth-first search in O(cells) time and about a byte a cell.
#pragma once

#include <optional>
#include <vector>

#include "maze/moves.hpp"

namespace mazegrade {

// A path in one byte a move.
struct Route {
  Position first{};
  std::vector<Heading> moves{};
};

// One of the shortest paths. Empty if there is none.
std::optional<Route> shortest_route(const Maze& maze);
Path shortest_path(const Maze& maze);

// Every cell that a walker can step into, a trap or a wall too, nearest first. Goals do not stop the search.
std::vector<Position> cells_by_distance(const Maze& maze);

}  // namespace mazegrade
