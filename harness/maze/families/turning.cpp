// The families for rules with cells that turn the walker, and entries at the edges. Any edge cell is an
// entry, so a long way to the goal needs a fence of traps.
#include <algorithm>

#include "maze/families/drafting.hpp"
#include "maze/optimum.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view usual_mix = "SSLLRRU???X";
constexpr char undecided = ' ';

// Indexed by the number of right turns that each makes.
constexpr std::string_view turning_cells = "SRUL";

// Traps on the ring that is `depth` cells in from the edge, but for one in `gaps` cells, if that is not 0.
void fence(Maze& maze, int depth, int gaps, Random& random) {
  for (int row = depth; row < maze.rows - depth; ++row) {
    const bool whole = row == depth || row == maze.rows - 1 - depth;
    const int stride = whole ? 1 : std::max(maze.columns - 1 - 2 * depth, 1);
    for (int column = depth; column < maze.columns - depth; column += stride) {
      if (gaps == 0 || !random.one_in(gaps)) maze[{row, column}] = 'X';
    }
  }
}

Maze fenced(Maze maze, int gaps, Random& random) {
  fence(maze, 0, gaps, random);
  return maze;
}

Maze with_deepest_goal(Maze maze) {
  maze[cells_by_distance(maze).back()] = '*';
  return maze;
}

// Makes the walker's cell send it to `heading`, and moves it on.
void lead(Maze& maze, Walker& walker, Direction heading) {
  maze[walker.at] = turning_cells[(static_cast<int>(heading) - static_cast<int>(walker.heading)) & 3];
  walker = {step(walker.at, heading), heading};
}

void lead_along(Maze& maze, Walker& walker, Direction heading, int steps) {
  for (; steps > 0; --steps) lead(maze, walker, heading);
}

// To and fro over all that is inside the fence at `depth`, from a gap in it.
Maze with_snake(Maze maze, int depth, Random& random) {
  fence(maze, depth, 0, random);
  Walker walker{{depth + 1, depth}, Direction::right};
  lead(maze, walker, Direction::right);
  for (Direction across = Direction::right;; across = opposite(across)) {
    lead_along(maze, walker, across, maze.columns - 2 * depth - 3);
    if (walker.at.row == maze.rows - depth - 2) break;
    lead(maze, walker, Direction::down);
  }
  maze[walker.at] = '*';
  return maze;
}

Maze at_random(int rows, int columns, Random& random) {
  return with_deepest_goal(fenced(scattered(turning_kind(), rows, columns, usual_mix, random), 2, random));
}

Maze ties(int rows, int columns, Random& random) {
  return with_deepest_goal(
      fenced(scattered(turning_kind(), rows, columns, "???????????SX", random), 4, random));
}

Maze many_goals(int rows, int columns, Random& random) {
  Maze maze = fenced(scattered(turning_kind(), rows, columns, usual_mix, random), 2, random);
  const std::vector<Position> cells = cells_by_distance(maze);
  const std::size_t edge = 2 * (static_cast<std::size_t>(rows) + columns) - 4;  // Those cells come first.
  const std::size_t first = std::clamp(edge, cells.size() / 2, cells.size() - 1);
  for (std::size_t goal = 0; goal < 3 + cells.size() / 30; ++goal) {
    maze[cells[first + random.below(cells.size() - first)]] = '*';
  }
  return maze;
}

// The goal is a cell that no walker enters, with as many as can be passing next to it.
Maze near_miss(int rows, int columns, Random& random) {
  Maze maze = scattered(turning_kind(), rows, columns, "SSLLLRRRUU?XX", random);
  const Position spare{random.between(1, rows - 2), random.between(1, columns - 2)};
  std::vector<bool> reached(maze.cells.size());
  for (const Position at : cells_by_distance(maze)) reached[maze.index(at)] = true;
  Position goal = spare;
  std::ptrdiff_t most = 0;
  for (Position at{1, 1}; at.row < rows - 1; ++at.row) {
    for (at.column = 1; at.column < columns - 1; ++at.column) {
      if (reached[maze.index(at)]) continue;
      const auto passing = std::ranges::count_if(orthogonal, [&](Direction heading) {
        return reached[maze.index(step(at, heading))] && maze[step(at, heading)] != 'X';
      });
      if (passing > most) goal = at;
      most = std::max(most, passing);
    }
  }
  if (most == 0) surround(maze, goal, 'X');
  maze[goal] = '*';
  return maze;
}

Maze side_entry(int rows, int columns, Random& random) {
  Maze maze = fenced(scattered(turning_kind(), rows, columns, usual_mix, random), 0, random);
  const int row = random.between(1, rows - 2);
  maze[{row, 0}] = 'S';
  maze[{row, 1}] = '?';
  return with_deepest_goal(std::move(maze));
}

// A walker that enters the corner from the west leaves the board, and one that enters the R meets a trap.
Maze corner_entry(int rows, int columns, Random& random) {
  Maze maze = fenced(scattered(turning_kind(), rows, columns, usual_mix, random), 0, random);
  maze[{0, 0}] = 'L';
  maze[{0, 1}] = 'R';
  maze[{1, 1}] = '?';
  return with_deepest_goal(std::move(maze));
}

// Any 16 seeds in a row give each of the four sides twice, and each of the eight ways into a corner once.
Maze one_entry(int rows, int columns, std::uint64_t seed) {
  return ((seed & 8) == 0 ? any_way_round<side_entry> : any_way_round<corner_entry>)(rows, columns, seed);
}

Maze corridor_east(int rows, int columns, Random& random) {
  Maze maze = fenced(scattered(turning_kind(), rows, columns, "SSLLRRU?XX", random), 0, random);
  Walker walker{{random.between(1, rows - 2), 0}, Direction::right};
  for (lead(maze, walker, Direction::right); walker.at.column < columns - 2;
       lead(maze, walker, Direction::right)) {
    const int shift = std::clamp(walker.at.row + random.between(-2, 2), 1, rows - 2) - walker.at.row;
    lead_along(maze, walker, shift > 0 ? Direction::down : Direction::up, std::max(shift, -shift));
  }
  maze[walker.at] = '*';
  return maze;
}

// Has `draw` make a maze from west to east, and lays that along the longer side.
template <Maze (*draw)(int rows, int columns, Random& random)>
Maze lengthways(int rows, int columns, std::uint64_t seed) {
  Random random(seed);
  return Orientation(seed * 2 + (rows > columns ? 1 : 0))
      .apply(draw(std::min(rows, columns), std::max(rows, columns), random));
}

// Follows the decided cells for a few steps. Counts them, or returns -1 if they lead to no undecided one.
int follow(const Maze& maze, Walker& walker) {
  for (int steps = 0; steps < 8 && maze.contains(walker.at); ++steps) {
    if (maze[walker.at] == undecided) return steps;
    const std::size_t right_turns = turning_cells.find(maze[walker.at]);
    if (right_turns == std::string_view::npos) break;
    walker.heading = turned(walker.heading, static_cast<int>(right_turns));
    walker.at = step(walker.at, walker.heading);
  }
  return -1;
}

// Decides each cell as a lone walker first meets it, and ends on a goal. Returns how often it crossed its
// track.
int wander(Maze& maze, Walker walker, Random& random) {
  int crossings = 0;
  std::array ways = orthogonal;
  for (bool moved = true; moved;) {
    random.shuffle(ways);
    moved = std::ranges::any_of(ways, [&](Direction heading) {
      Walker ahead = walker;
      lead(maze, ahead, heading);
      const int crossed = follow(maze, ahead);
      if (crossed >= 0) walker = ahead;
      crossings += std::max(crossed, 0);
      return crossed >= 0;
    });
  }
  maze[walker.at] = '*';
  return crossings;
}

// The walker has no choice, so the only path is the one that was drawn.
Maze crossings(int rows, int columns, Random& random) {
  while (true) {
    Maze maze = fenced(filled(turning_kind(), rows, columns, undecided), 0, random);
    Walker walker{{random.between(1, rows - 2), 0}, Direction::right};
    lead(maze, walker, Direction::right);
    if (wander(maze, walker, random) == 0) continue;
    std::ranges::replace(maze.cells, undecided, 'X');
    return maze;
  }
}

Maze turn_back(int rows, int columns, Random& random) {
  Maze maze = crossings(rows, columns, random);
  std::ranges::replace(maze.cells, 'U', '?');
  return maze;
}

Maze open_field(int rows, int columns, Random&) {
  Maze maze = filled(turning_kind(), rows, columns, '?');
  maze[{rows / 2, columns / 2}] = '*';
  return maze;
}

Maze unsolvable(int rows, int columns, Random& random) {
  Maze maze = open_field(rows, columns, random);
  surround(maze, {rows / 2, columns / 2}, 'X');
  return maze;
}

Maze long_path(int rows, int columns, Random& random) {
  return with_snake(filled(turning_kind(), rows, columns, 'X'), 0, random);
}

Maze many_entries(int rows, int columns, Random& random) {
  return with_snake(filled(turning_kind(), rows, columns, '?'), 1, random);
}

// The ? cells of a maze never go left, or never straight on, so a search that lacks one way solves some.
Maze forks(int rows, int columns, Random& random) {
  Maze maze = filled(turning_kind(), rows, columns, 'X');
  const char spared = random.one_in(3) ? 'S' : 'L';
  Walker walker{{2, 0}, Direction::right};
  lead_along(maze, walker, Direction::right, 2);
  for (const Direction heading : staircase((rows - 5) / 2, (columns - 5) / 2, random)) {
    const Position fork = walker.at;
    surround(maze, fork, 'S');
    lead_along(maze, walker, heading, 2);
    if (maze[fork] != spared) maze[fork] = '?';
  }
  maze[walker.at] = '*';
  return maze;
}

// The first quarter is open to the edge, and the goals fill the last.
Maze one_door(int rows, int columns, Random&) {
  Maze maze = filled(turning_kind(), rows, columns, '?');
  const Position door{rows / 2, columns / 4};
  for (Position at; at.row < rows; ++at.row) {
    for (at.column = door.column; at.column < columns; ++at.column) {
      if (at.column >= columns - 1 - columns / 4 && at.row % 2 == 1 && at.column % 2 == 1) maze[at] = '*';
      if (at.row == 0 || at.row == rows - 1 || at.column == door.column || at.column == columns - 1)
        maze[at] = 'X';
    }
  }
  maze[door] = '?';
  return maze;
}

// A search has the most states waiting, for the least work on each.
Maze short_entries(int rows, int columns, Random&) {
  Maze maze = filled(turning_kind(), rows, columns, 'X');
  for (int row = 1; row < rows - 1; ++row) maze[{row, 0}] = maze[{row, columns - 1}] = 'S';
  for (int column = 1; column < columns - 1; ++column) maze[{0, column}] = maze[{rows - 1, column}] = 'S';
  const Position goal{1, (columns + 1) / 2};
  surround(maze, goal, 'X');
  maze[goal] = '*';
  maze[step(goal, Direction::left)] = '?';
  return maze;
}

constexpr auto table = std::to_array<SpecialFamily>({
    {"random", "every kind of cell, and the goal as deep inside as a walker gets", any_way_round<at_random>},
    {"ties", "mostly ?, so that many paths are equally short", any_way_round<ties>},
    {"crossings", "the only path crosses cells twice", any_way_round<crossings>, 4},
    {"turn-back", "like crossings, with a ? for each U", any_way_round<turn_back>, 4},
    {"near-miss", "no solution, though walkers pass close to the goal", any_way_round<near_miss>, 3},
    {"many-goals", "goals at different depths", any_way_round<many_goals>},
    {"one-entry", "a single way in; 16 seeds in a row cover every side and corner", one_entry, 3},
    {"corridor", "from one narrow end to the other, for strips and tall and wide shapes",
     lengthways<corridor_east>, 3},
    {"open-field", "all ?, with the goal in the middle", any_way_round<open_field>},
    {"long-path", "the only path fills the maze", any_way_round<long_path>, 3},
    {"many-entries", "every entry leads to the same long path", any_way_round<many_entries>, 5},
    {"unsolvable", "all ?, with traps around the goal", any_way_round<unsolvable>, 3},
    {"forks", "one path, which no rule for choosing at a ? follows", any_way_round<forks>, 11},
    {"one-door", "every entry leads through one door into a room, with many goals at its far end",
     lengthways<one_door>, 8},
    {"short-entries", "all entries but one meet a trap after a step", lengthways<short_entries>, 4},
});

}  // namespace

const Kind& turning_kind() {
  static const Kind kind = [] {
    Movement rules{.legend = "SRUL?X*", .start = Start::edges};
    for (const char code : turning_cells) rules.cells[code].turns = 1U << turning_cells.find(code);
    rules.cells['X'].role = Role::wall;
    rules.cells['*'].role = Role::goal;
    return kind_with(std::move(rules));
  }();
  return kind;
}

std::span<const SpecialFamily> turning_families() { return table; }

}  // namespace mazegrade
