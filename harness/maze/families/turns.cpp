// The families of turns mazes. Any edge cell is an entry, so a long way to the goal needs a fence of traps.
#include <algorithm>

#include "maze/families/drafting.hpp"
#include "maze/solve.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view usual_mix = "SSLLRRU???X";
constexpr char undecided = ' ';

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
void lead(Maze& maze, Walker& walker, Heading heading) {
  maze[walker.at] = turning_cells[(static_cast<int>(heading) - static_cast<int>(walker.heading)) & 3];
  walker = {step(walker.at, heading), heading};
}

void lead_along(Maze& maze, Walker& walker, Heading heading, int steps) {
  for (; steps > 0; --steps) lead(maze, walker, heading);
}

// To and fro over all that is inside the fence at `depth`, from a gap in it.
Maze with_snake(Maze maze, int depth, Random& random) {
  fence(maze, depth, 0, random);
  Walker walker{{depth + 1, depth}, Heading::east};
  lead(maze, walker, Heading::east);
  for (Heading across = Heading::east;; across = opposite(across)) {
    lead_along(maze, walker, across, maze.columns - 2 * depth - 3);
    if (walker.at.row == maze.rows - depth - 2) break;
    lead(maze, walker, Heading::south);
  }
  maze[walker.at] = '*';
  return maze;
}

Maze at_random(int rows, int columns, Random& random) {
  return with_deepest_goal(fenced(scattered(Kind::turns, rows, columns, usual_mix, random), 2, random));
}

Maze ties(int rows, int columns, Random& random) {
  return with_deepest_goal(fenced(scattered(Kind::turns, rows, columns, "???????????SX", random), 4, random));
}

Maze many_goals(int rows, int columns, Random& random) {
  Maze maze = fenced(scattered(Kind::turns, rows, columns, usual_mix, random), 2, random);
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
  Maze maze = scattered(Kind::turns, rows, columns, "SSLLLRRRUU?XX", random);
  const Position spare{random.between(1, rows - 2), random.between(1, columns - 2)};
  std::vector<bool> reached(maze.cells.size());
  for (const Position at : cells_by_distance(maze)) reached[maze.index(at)] = true;
  Position goal = spare;
  std::ptrdiff_t most = 0;
  for (Position at{1, 1}; at.row < rows - 1; ++at.row) {
    for (at.column = 1; at.column < columns - 1; ++at.column) {
      if (reached[maze.index(at)]) continue;
      const auto passing = std::ranges::count_if(headings, [&](Heading heading) {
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
  Maze maze = fenced(scattered(Kind::turns, rows, columns, usual_mix, random), 0, random);
  const int row = random.between(1, rows - 2);
  maze[{row, 0}] = 'S';
  maze[{row, 1}] = '?';
  return with_deepest_goal(std::move(maze));
}

// A walker that enters the corner from the west leaves the board, and one that enters the R meets a trap.
Maze corner_entry(int rows, int columns, Random& random) {
  Maze maze = fenced(scattered(Kind::turns, rows, columns, usual_mix, random), 0, random);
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
  Maze maze = fenced(scattered(Kind::turns, rows, columns, "SSLLRRU?XX", random), 0, random);
  Walker walker{{random.between(1, rows - 2), 0}, Heading::east};
  for (lead(maze, walker, Heading::east); walker.at.column < columns - 2; lead(maze, walker, Heading::east)) {
    const int shift = std::clamp(walker.at.row + random.between(-2, 2), 1, rows - 2) - walker.at.row;
    lead_along(maze, walker, shift > 0 ? Heading::south : Heading::north, std::max(shift, -shift));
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
  std::array ways = headings;
  for (bool moved = true; moved;) {
    random.shuffle(ways);
    moved = std::ranges::any_of(ways, [&](Heading heading) {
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
    Maze maze = fenced(filled(Kind::turns, rows, columns, undecided), 0, random);
    Walker walker{{random.between(1, rows - 2), 0}, Heading::east};
    lead(maze, walker, Heading::east);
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
  Maze maze = filled(Kind::turns, rows, columns, '?');
  maze[{rows / 2, columns / 2}] = '*';
  return maze;
}

Maze unsolvable(int rows, int columns, Random& random) {
  Maze maze = open_field(rows, columns, random);
  surround(maze, {rows / 2, columns / 2}, 'X');
  return maze;
}

Maze long_path(int rows, int columns, Random& random) {
  return with_snake(filled(Kind::turns, rows, columns, 'X'), 0, random);
}

Maze many_entries(int rows, int columns, Random& random) {
  return with_snake(filled(Kind::turns, rows, columns, '?'), 1, random);
}

// The ? cells of a maze never go left, or never straight on, so a search that lacks one way solves some.
Maze forks(int rows, int columns, Random& random) {
  Maze maze = filled(Kind::turns, rows, columns, 'X');
  const char spared = random.one_in(3) ? 'S' : 'L';
  Walker walker{{2, 0}, Heading::east};
  lead_along(maze, walker, Heading::east, 2);
  for (const Heading heading : staircase((rows - 5) / 2, (columns - 5) / 2, random)) {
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
  Maze maze = filled(Kind::turns, rows, columns, '?');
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
  Maze maze = filled(Kind::turns, rows, columns, 'X');
  for (int row = 1; row < rows - 1; ++row) maze[{row, 0}] = maze[{row, columns - 1}] = 'S';
  for (int column = 1; column < columns - 1; ++column) maze[{0, column}] = maze[{rows - 1, column}] = 'S';
  const Position goal{1, (columns + 1) / 2};
  surround(maze, goal, 'X');
  maze[goal] = '*';
  maze[step(goal, Heading::west)] = '?';
  return maze;
}

constexpr auto table = std::to_array<Family>({
    {Kind::turns, "random", "every kind of cell, and the goal as deep inside as a walker gets",
     any_way_round<at_random>},
    {Kind::turns, "ties", "mostly ?, so that many paths are equally short", any_way_round<ties>},
    {Kind::turns, "crossings", "the only path crosses cells twice", any_way_round<crossings>, 4},
    {Kind::turns, "turn-back", "like crossings, with a ? for each U", any_way_round<turn_back>, 4},
    {Kind::turns, "near-miss", "no solution, though walkers pass close to the goal", any_way_round<near_miss>,
     3},
    {Kind::turns, "many-goals", "goals at different depths", any_way_round<many_goals>},
    {Kind::turns, "one-entry", "a single way in; 16 seeds in a row cover every side and corner", one_entry,
     3},
    {Kind::turns, "corridor", "from one narrow end to the other, for strips and tall and wide shapes",
     lengthways<corridor_east>, 3},
    {Kind::turns, "open-field", "all ?, with the goal in the middle", any_way_round<open_field>},
    {Kind::turns, "long-path", "the only path fills the maze", any_way_round<long_path>, 3},
    {Kind::turns, "many-entries", "every entry leads to the same long path", any_way_round<many_entries>, 5},
    {Kind::turns, "unsolvable", "all ?, with traps around the goal", any_way_round<unsolvable>, 3},
    {Kind::turns, "forks", "one path, which no rule for choosing at a ? follows", any_way_round<forks>, 11},
    {Kind::turns, "one-door",
     "every entry leads through one door into a room, with many goals at its far end", lengthways<one_door>,
     8},
    {Kind::turns, "short-entries", "all entries but one meet a trap after a step", lengthways<short_entries>,
     4},
});

}  // namespace

std::span<const Family> turns_families() { return table; }

}  // namespace mazegrade
