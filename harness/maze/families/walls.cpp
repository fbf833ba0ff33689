// The families of walls mazes.
#include <algorithm>

#include "maze/families/drafting.hpp"
#include "maze/solve.hpp"

namespace mazegrade {
namespace {
namespace walls {

Position any_cell(const Maze& maze, Random& random) {
  return {random.below(maze.rows), random.below(maze.columns)};
}

Position farthest_from_start(const Maze& maze) {
  const std::vector<Position> cells = cells_by_distance(maze);
  return *std::find_if(cells.rbegin(), cells.rend(), [&](Position at) { return maze[at] == open_cell; });
}

std::ptrdiff_t open_neighbours(const Maze& maze, Position at) {
  return std::ranges::count_if(headings, [&](Heading heading) {
    return maze.contains(step(at, heading)) && maze[step(at, heading)] == open_cell;
  });
}

Maze at_random(int rows, int columns, Random& random) {
  Maze maze = scattered(Kind::walls, rows, columns, "...#", random);
  maze.start = any_cell(maze, random);
  maze[maze.start] = open_cell;
  maze.finish = farthest_from_start(maze);
  return maze;
}

// Digs depth first, and never into a cell that touches a second open one. The finish is the deepest cell.
Maze loop_free(int rows, int columns, Random& random) {
  Maze maze = filled(Kind::walls, rows, columns, wall_cell);
  maze.start = maze.finish = any_cell(maze, random);
  maze[maze.start] = open_cell;
  std::size_t deepest = 1;
  std::array ways = headings;
  for (Path trail{maze.start}; !trail.empty();) {
    random.shuffle(ways);
    const auto way = std::ranges::find_if(ways, [&](Heading heading) {
      const Position to = step(trail.back(), heading);
      return maze.contains(to) && maze[to] == wall_cell && open_neighbours(maze, to) == 1;
    });
    if (way == ways.end()) {
      trail.pop_back();
      continue;
    }
    maze[trail.emplace_back(step(trail.back(), *way))] = open_cell;
    if (trail.size() > deepest) maze.finish = trail.back();
    deepest = std::max(deepest, trail.size());
  }
  return maze;
}

// Opening a wall between two open cells of a tree closes a loop.
Maze loops(int rows, int columns, Random& random) {
  Maze maze = loop_free(rows, columns, random);
  std::vector<Position> between;
  for (Position at; at.row < rows; ++at.row) {
    for (at.column = 0; at.column < columns; ++at.column) {
      if (maze[at] == wall_cell && open_neighbours(maze, at) > 1) between.push_back(at);
    }
  }
  for (std::size_t count = 0; count < 2 + between.size() / 8; ++count) maze[random.pick(between)] = open_cell;
  return maze;
}

Maze cut_off(int rows, int columns, Random& random) {
  Maze maze = loop_free(rows, columns, random);
  const Path path = shortest_path(maze);  // Of three cells or more, since the digging can turn a corner.
  maze[path[1 + random.below(path.size() - 2)]] = wall_cell;
  return maze;
}

Maze same_cell(int rows, int columns, Random& random) {
  Maze maze = loop_free(rows, columns, random);
  maze.finish = maze.start;
  return maze;
}

Maze far_corner(int rows, int columns, std::uint64_t seed) {
  Random random(seed);
  const Maze small = loop_free(std::min(rows, 8), std::min(columns, 8), random);
  const auto moved = [&](Position at) {
    return Position{at.row + rows - small.rows, at.column + columns - small.columns};
  };
  Maze maze = filled(Kind::walls, rows, columns, wall_cell);
  for (int row = 0; row < small.rows; ++row) {
    small.cells.copy(&maze[moved({row, 0})], small.columns, small.index({row, 0}));
  }
  maze.start = moved(small.start);
  maze.finish = moved(small.finish);
  return maze;
}

Maze open_field(int rows, int columns, Random&) {
  Maze maze = filled(Kind::walls, rows, columns, open_cell);
  maze.finish = {rows - 1, columns - 1};
  return maze;
}

Maze unsolvable(int rows, int columns, Random& random) {
  Maze maze = open_field(rows, columns, random);
  surround(maze, maze.finish, wall_cell);
  return maze;
}

Maze long_path(int rows, int columns, Random&) {
  Maze maze = filled(Kind::walls, rows, columns, open_cell);
  for (int row = 1; row < rows; row += 2) {
    std::fill_n(&maze[{row, row % 4 == 1 ? 0 : 1 % columns}], columns - 1, wall_cell);
  }
  maze.finish = farthest_from_start(maze);
  return maze;
}

// A tree on the even rows and columns, in which each cell hangs from the one to its north or its west. At
// each of those on the path, both east and south are open.
Maze forks(int rows, int columns, Random& random) {
  Maze maze = filled(Kind::walls, rows, columns, wall_cell);
  const auto dig = [&](Position at, Heading heading) {
    for (int steps = 0; steps < 3 && maze.contains(at); ++steps, at = step(at, heading)) maze[at] = open_cell;
  };
  for (const Heading heading : staircase(rows / 2 - 1, columns / 2 - 1, random)) {
    dig(maze.finish, Heading::east);
    dig(maze.finish, Heading::south);
    maze.finish = step(step(maze.finish, heading), heading);
  }
  for (Position at; at.row < rows; at.row += 2) {
    for (at.column = 0; at.column < columns; at.column += 2) {
      if (maze[at] == open_cell) continue;
      dig(at, at.row == 0 || (at.column > 0 && random.one_in(2)) ? Heading::west : Heading::north);
    }
  }
  return maze;
}

constexpr auto table = std::to_array<Family>({
    {Kind::walls, "random", "scattered walls, and the finish as far as can be reached",
     any_way_round<at_random>, 1, true},
    {Kind::walls, "loop-free", "one path between any two cells, as in the course's mazes",
     any_way_round<loop_free>},
    {Kind::walls, "loops", "loop-free, with some walls opened", any_way_round<loops>, 2, true},
    {Kind::walls, "cut-off", "loop-free, with one wall across the path", any_way_round<cut_off>, 2},
    {Kind::walls, "same-cell", "the start is the finish", any_way_round<same_cell>},
    {Kind::walls, "far-corner",
     "a small maze in the last rows and columns, for coordinates of several digits", far_corner},
    {Kind::walls, "open-field", "no walls, from corner to corner", any_way_round<open_field>, 1, true},
    {Kind::walls, "long-path", "one corridor that fills the maze", any_way_round<long_path>},
    {Kind::walls, "unsolvable", "no walls but those around the finish", any_way_round<unsolvable>, 2, true},
    {Kind::walls, "forks", "loop-free, and no rule for choosing a way gets through without backtracking",
     any_way_round<forks>, 8},
});

}  // namespace walls
}  // namespace

std::span<const Family> walls_families() { return walls::table; }

}  // namespace mazegrade
