// The families for rules with only walls and open cells, and with both ends given by numbers.
#include <algorithm>

#include "maze/families/drafting.hpp"
#include "maze/optimum.hpp"

namespace mazegrade {
namespace {
namespace plain {

constexpr char open_cell = '.';
constexpr char wall_cell = '#';

Position any_cell(const Maze& maze, Random& random) {
  return {random.below(maze.rows), random.below(maze.columns)};
}

Position farthest_from_start(const Maze& maze) {
  const std::vector<Position> cells = cells_by_distance(maze);
  return *std::find_if(cells.rbegin(), cells.rend(), [&](Position at) { return maze[at] == open_cell; });
}

Maze at_random(int rows, int columns, Random& random) {
  Maze maze = scattered(plain_kind(), rows, columns, "...#", random);
  maze.start = any_cell(maze, random);
  maze[maze.start] = open_cell;
  maze.goal = farthest_from_start(maze);
  return maze;
}

Maze loop_free(int rows, int columns, Random& random) {
  Maze maze = filled(plain_kind(), rows, columns, wall_cell);
  maze.start = any_cell(maze, random);
  maze.goal = dig(maze, maze.start, open_cell, random);
  return maze;
}

// Opening a wall between two open cells of a tree closes a loop.
Maze loops(int rows, int columns, Random& random) {
  Maze maze = loop_free(rows, columns, random);
  std::vector<Position> between;
  for (Position at; at.row < rows; ++at.row) {
    for (at.column = 0; at.column < columns; ++at.column) {
      if (maze[at] == wall_cell && neighbours_with(maze, at, open_cell) > 1) between.push_back(at);
    }
  }
  for (std::size_t count = 0; count < 2 + between.size() / 8; ++count) maze[random.pick(between)] = open_cell;
  return maze;
}

Maze cut_off(int rows, int columns, Random& random) {
  Maze maze = loop_free(rows, columns, random);
  const Path path =
      stops_of(Moves(maze),
               shortest_route(maze).value());  // Of three cells or more, since the digging can turn a corner.
  maze[path[1 + random.below(path.size() - 2)]] = wall_cell;
  return maze;
}

Maze same_cell(int rows, int columns, Random& random) {
  Maze maze = loop_free(rows, columns, random);
  maze.goal = maze.start;
  return maze;
}

Maze far_corner(int rows, int columns, std::uint64_t seed) {
  Random random(seed);
  const Maze small = loop_free(std::min(rows, 8), std::min(columns, 8), random);
  const auto moved = [&](Position at) {
    return Position{at.row + rows - small.rows, at.column + columns - small.columns};
  };
  Maze maze = filled(plain_kind(), rows, columns, wall_cell);
  for (int row = 0; row < small.rows; ++row) {
    small.cells.copy(&maze[moved({row, 0})], small.columns, small.index({row, 0}));
  }
  maze.start = moved(small.start);
  maze.goal = moved(small.goal);
  return maze;
}

Maze open_field(int rows, int columns, Random&) {
  Maze maze = filled(plain_kind(), rows, columns, open_cell);
  maze.goal = {rows - 1, columns - 1};
  return maze;
}

Maze unsolvable(int rows, int columns, Random& random) {
  Maze maze = open_field(rows, columns, random);
  surround(maze, maze.goal, wall_cell);
  return maze;
}

Maze long_path(int rows, int columns, Random&) {
  Maze maze = filled(plain_kind(), rows, columns, open_cell);
  for (int row = 1; row < rows; row += 2) {
    std::fill_n(&maze[{row, row % 4 == 1 ? 0 : 1 % columns}], columns - 1, wall_cell);
  }
  maze.goal = farthest_from_start(maze);
  return maze;
}

// A tree on the even rows and columns, in which each cell hangs from the one to its north or its west. At
// each of those on the path, both east and south are open.
Maze forks(int rows, int columns, Random& random) {
  Maze maze = filled(plain_kind(), rows, columns, wall_cell);
  const auto open_up = [&](Position at, Direction heading) {
    for (int steps = 0; steps < 3 && maze.contains(at); ++steps, at = step(at, heading)) maze[at] = open_cell;
  };
  for (const Direction heading : staircase(rows / 2 - 1, columns / 2 - 1, random)) {
    open_up(maze.goal, Direction::right);
    open_up(maze.goal, Direction::down);
    maze.goal = step(step(maze.goal, heading), heading);
  }
  for (Position at; at.row < rows; at.row += 2) {
    for (at.column = 0; at.column < columns; at.column += 2) {
      if (maze[at] == open_cell) continue;
      open_up(at, at.row == 0 || (at.column > 0 && random.one_in(2)) ? Direction::left : Direction::up);
    }
  }
  return maze;
}

constexpr auto table = std::to_array<SpecialFamily>({
    {"random", "scattered walls, and the finish as far as can be reached", any_way_round<at_random>, 1, true},
    {"loop-free", "one path between any two cells, as in the course's mazes", any_way_round<loop_free>},
    {"loops", "loop-free, with some walls opened", any_way_round<loops>, 2, true},
    {"cut-off", "loop-free, with one wall across the path", any_way_round<cut_off>, 2},
    {"same-cell", "the start is the finish", any_way_round<same_cell>},
    {"far-corner", "a small maze in the last rows and columns, for coordinates of several digits",
     far_corner},
    {"open-field", "no walls, from corner to corner", any_way_round<open_field>, 1, true},
    {"long-path", "one corridor that fills the maze", any_way_round<long_path>},
    {"unsolvable", "no walls but those around the finish", any_way_round<unsolvable>, 2, true},
    {"forks", "loop-free, and no rule for choosing a way gets through without backtracking",
     any_way_round<forks>, 8},
});

}  // namespace plain
}  // namespace

const Kind& plain_kind() {
  static const Kind kind = [] {
    Movement rules{
        .legend = {plain::open_cell, plain::wall_cell}, .start = Start::given, .goal = Goal::given};
    rules.cells[plain::wall_cell].role = Role::wall;
    return kind_with(std::move(rules));
  }();
  return kind;
}

std::span<const SpecialFamily> plain_families() { return plain::table; }

}  // namespace mazegrade
