#include "maze/families/drafting.hpp"

#include <algorithm>
#include <bit>

namespace mazegrade {
namespace {

// The assignment's code for each of the special families' own. Nothing unless it has the same rules.
std::optional<ByCell<char>> translation(const Movement& own, const Assignment& assignment) {
  const Movement& theirs = assignment.movement;
  const Promises& promises = assignment.promises;
  if (assignment.has_sides() || assignment.has_costs() || assignment.is_square() || promises.border ||
      promises.solvable || !promises.loops)
    return std::nullopt;
  if (own.legend.size() != theirs.legend.size() || own.ways() != theirs.ways() ||
      (own.goal == Goal::marked && promises.goals != Goals::any))
    return std::nullopt;
  ByCell<char> codes{};
  for (const char code : own.legend) {
    const std::string alike = theirs.codes_where([&](const Cell& cell) {
      return cell == own.cells[code] || (cell.blocks() && own.cells[code].blocks());
    });
    if (alike.empty()) return std::nullopt;
    codes[code] = alike.front();
  }
  Movement rest = theirs;
  std::tie(rest.legend, rest.cells, rest.directions) = std::tie(own.legend, own.cells, own.directions);
  return rest == own ? std::optional(codes) : std::nullopt;
}

std::span<const Direction> ways_to_dig(const Maze& maze) {
  using enum Direction;
  static constexpr std::array ways{up, right, down, left, next_level, previous_level};
  return std::span(ways).first(maze.levels > 1 ? 6 : 4);
}

}  // namespace

std::vector<Family> special_families(const Kind& kind) {
  std::vector<Family> families;
  for (const auto& [own, table] :
       {std::pair{turning_kind(), turning_families()}, {plain_kind(), plain_families()}}) {
    const std::optional<ByCell<char>> codes = translation(own->movement, *kind);
    if (!codes) continue;
    for (const SpecialFamily& family : table) {
      const auto make = [kind, codes = *codes, draw = family.make](Size size, std::uint64_t seed) {
        Maze maze = draw(size.rows, size.columns, seed);
        maze.kind = kind;
        for (char& code : maze.cells) code = codes[code];
        return Input(std::move(maze));
      };
      families.push_back(
          {family.name, family.summary, make, family.least_side, family.slows_backtracking, false});
    }
  }
  return families;
}

Kind kind_with(Movement rules) {
  rules.directions.assign(orthogonal.begin(), orthogonal.end());
  return std::make_shared<const Assignment>(Assignment{.movement = std::move(rules)});
}

Maze filled(const Kind& kind, int rows, int columns, char cell) {
  return filled_maze(kind, {rows, columns}, cell);
}

Maze scattered(const Kind& kind, int rows, int columns, std::string_view mix, Random& random) {
  Maze maze = filled(kind, rows, columns, mix[0]);
  for (char& cell : maze.cells) cell = random.pick(mix);
  return maze;
}

void surround(Maze& maze, Position at, char cell) {
  for (const Direction way : orthogonal) {
    if (maze.contains(step(at, way))) maze[step(at, way)] = cell;
  }
}

int neighbours_with(const Maze& maze, Position at, char cell) {
  return static_cast<int>(std::ranges::count_if(ways_to_dig(maze), [&](Direction way) {
    return maze.contains(step(at, way)) && maze[step(at, way)] == cell;
  }));
}

Position dig(Maze& maze, Position start, char floor, Random& random) {
  maze[start] = floor;
  std::pair deepest{std::size_t{1}, start};
  std::vector<Direction> ways(ways_to_dig(maze).begin(), ways_to_dig(maze).end());
  for (Path trail{start}; !trail.empty();) {
    random.shuffle(ways);
    const auto way = std::ranges::find_if(ways, [&](Direction one) {
      const Position to = step(trail.back(), one);
      return maze.contains(to) && maze[to] != floor &&
             (!maze.sides.empty() || neighbours_with(maze, to, floor) == 1);
    });
    if (way == ways.end()) {
      trail.pop_back();
      continue;
    }
    if (!maze.sides.empty()) maze.set_side(trail.back(), *way, false);
    maze[trail.emplace_back(step(trail.back(), *way))] = floor;
    if (trail.size() > deepest.first) deepest = {trail.size(), trail.back()};
  }
  return deepest.second;
}

std::vector<Direction> staircase(int souths, int easts, Random& random) {
  std::vector<Direction> steps(souths - 1, Direction::down);
  steps.insert(steps.end(), easts - 3, Direction::right);
  random.shuffle(steps);
  steps.insert(steps.end(), {Direction::right, Direction::down, Direction::right, Direction::right});
  return steps;
}

Maze Orientation::apply(const Maze& maze) const {
  const auto moved = [&](Position at) {
    if ((number_ & 2) != 0) at.row = maze.rows - 1 - at.row;
    if ((number_ & 4) != 0) at.column = maze.columns - 1 - at.column;
    return transposes() ? Position{at.column, at.row} : at;
  };
  const bool mirrors = std::popcount(number_ & 7) % 2 == 1;
  Maze result = maze;
  if (transposes()) std::swap(result.rows, result.columns);
  maze.for_each_position([&](Position at) {
    const char cell = maze[at];
    const bool swaps = mirrors && (cell == 'L' || cell == 'R');
    result[moved(at)] = swaps ? static_cast<char>('L' + 'R' - cell) : cell;
  });
  if (maze.kind->movement.start == Start::given) {
    result.start = moved(maze.start);
    result.goal = moved(maze.goal);
  }
  return result;
}

}  // namespace mazegrade
