#include "requirements/recursion/twins.hpp"

#include <algorithm>
#include <cstdlib>

#include "maze/families.hpp"
#include "maze/optimum.hpp"
#include "maze/palette.hpp"
#include "maze/promises.hpp"
#include "maze/text/write.hpp"
#include "support/error.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t wanted_pairs = 4;
constexpr std::uint64_t most_tries = 32;

// The open cells that a walker can get to, and that do not touch the path. The nearest to the start is first.
Path side_cells(const Maze& maze, const Trail& trail) {
  const Palette palette(maze.kind->movement);
  Path cells = cells_by_distance(maze);
  std::erase_if(cells, [&](Position at) {
    const auto touches = [&](const Footstep& one) {
      return std::max({std::abs(at.row - one.at.row), std::abs(at.column - one.at.column),
                       std::abs(at.level - one.at.level)}) <= 1;
    };
    return !maze.contains(at) || !palette.is_floor(maze[at]) || std::ranges::any_of(trail.footsteps, touches);
  });
  return cells;
}

// Where walls stand between cells, it takes one, on the side that a walker comes from.
Maze with_wall_at(Maze maze, Position at) {
  if (maze.sides.empty()) {
    maze[at] = Palette(maze.kind->movement).block;
    return maze;
  }
  for (const Position from : cells_by_distance(maze)) {
    for (const Direction way : orthogonal) {
      if (step(from, way) != at || maze.has_side(from, way)) continue;
      maze.set_side(from, way, true);
      return maze;
    }
  }
  return maze;
}

std::optional<Twins> twins_from(const Maze& maze) {
  const std::optional<Route> route = shortest_route(maze);
  if (!route) return std::nullopt;
  const Trail trail = trail_of(Moves(maze), *route);
  const auto is_sound = [&](const Maze& one) {
    return keeps_promises(one) && least_cost(one) == route->cost;
  };
  Twins twins{maze, maze};
  const Palette palette(maze.kind->movement);
  const bool has_walls = !palette.walls.empty() || !maze.sides.empty();
  Path nearest = side_cells(maze, trail);
  if (!has_walls) nearest.resize(nearest.size() / 3);
  for (const Position near : nearest) {
    if (std::ranges::count(side_cells(twins[0], trail), near) == 0) continue;
    const Maze first = with_wall_at(twins[0], near);
    if (!is_sound(first)) continue;
    const std::size_t length = to_text(first).size();
    Path others = side_cells(twins[1], trail);
    std::ranges::reverse(others);
    for (const Position far : others) {
      if (twins[1][far] != maze[near]) continue;
      const Maze second = with_wall_at(twins[1], far);
      if (to_text(second).size() != length || !is_sound(second)) continue;
      twins = {first, second};
      break;
    }
  }
  const bool differ = has_walls ? cells_by_distance(twins[0]).size() < cells_by_distance(twins[1]).size()
                                : twins[0] != twins[1];
  return differ ? std::optional(twins) : std::nullopt;
}

}  // namespace

std::vector<Twins> twins_for(const Kind& kind) {
  constexpr std::array sides{13, 10, 15, 12};
  const Promises& promises = kind->promises;
  std::vector<Twins> pairs;
  for (std::uint64_t seed = 0; seed < most_tries && pairs.size() < wanted_pairs; ++seed) {
    const int side = sides.at(seed % sides.size());
    const int rows = std::clamp(side, promises.rows.least, promises.rows.most);
    const int columns =
        kind->is_square() ? rows : std::clamp(side, promises.columns.least, promises.columns.most);
    try {
      const Maze maze = generate(kind, seed % 3 == 2 ? "loop-free" : "forks", rows, columns, seed);
      if (maze.cells.size() > 2500) break;  // Making its twins would take long.
      if (auto twins = twins_from(maze)) pairs.push_back(std::move(*twins));
    } catch (const InputError&) {
      continue;  // The rules allow no such maze.
    }
  }
  return pairs;
}

}  // namespace mazegrade
