#include "maze/maze.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// The first few cells that have one of the codes.
Path places_of(const Maze& maze, std::string_view codes) {
  constexpr std::size_t enough = 3;
  std::vector<std::size_t> found;
  for (const char code : codes) {
    const std::size_t most = found.size() + enough;
    for (auto at = maze.cells.find(code); at != std::string::npos && found.size() < most;
         at = maze.cells.find(code, at + 1))
      found.push_back(at);
  }
  std::ranges::sort(found);
  Path places;
  for (const std::size_t index : found) places.push_back(maze.position(index));
  return places;
}

std::string named_cells(const Maze& maze, std::string_view codes) {
  std::vector<std::string> texts;
  for (const char code : codes) texts.push_back(maze.kind->quoted(code));
  return join(texts, " or ");
}

std::optional<Defect> miscount_of(const Maze& maze, Role role, Flaw flaw, bool may_be_many) {
  const std::string codes = maze.kind->movement.codes_of(role);
  const Path places = places_of(maze, codes);
  if (places.size() == 1 || (may_be_many && !places.empty())) return std::nullopt;
  const std::string help = formatted("mark one cell with {}", named_cells(maze, codes));
  if (places.empty()) return Defect{flaw, formatted("the maze has no {}", name_of(role)), help};
  return Defect{flaw, formatted("the maze has a second {}", name_of(role)), help, places[1]};
}

std::optional<Defect> misplacement_of(const Maze& maze, Position at, Flaw flaw) {
  if (!maze.contains(at)) {
    return Defect{
        flaw, formatted("the {} is outside the maze", name_of(flaw)),
        formatted("the maze has {} and {}", count_of(maze.rows, "row"), count_of(maze.columns, "column"))};
  }
  if (!maze.cell(at).blocks()) return std::nullopt;
  return Defect{flaw, formatted("the {} is a wall", name_of(flaw)), "make that cell open too"};
}

std::optional<Defect> lone_portal_of(const Maze& maze) {
  const Movement& movement = maze.kind->movement;
  for (const char code : movement.legend) {
    const int portal = movement.cells[code].portal;
    if (portal == Cell::none) continue;
    const std::string ends = movement.codes_where([&](const Cell& cell) { return cell.portal == portal; });
    const Path places = places_of(maze, ends);
    if (places.empty() || places.size() == 2) continue;
    return Defect{Flaw::cell,
                  formatted("the portal {} has {}", named_cells(maze, ends),
                            places.size() == 1 ? "one end" : "a third end"),
                  "give each portal two ends, or none", places[std::min<std::size_t>(places.size() - 1, 2)]};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Position> Maze::unmarked_goal() const {
  if (kind->movement.goal == Goal::given) return goal;
  return kind->movement.goal == Goal::bottom_right ? std::optional(last_cell()) : std::nullopt;
}

void Maze::set_side(Position at, Direction way, bool is_wall) {
  const auto set = [&](Position cell, Direction side) {
    char& walls = sides[index(cell)];
    walls = static_cast<char>(is_wall ? walls | only(side) : walls & ~only(side));
  };
  if (!contains(step(at, way))) return;
  set(at, way);
  set(step(at, way), opposite(way));
}

Maze filled_maze(const Kind& kind, Size size, char code) {
  return {size, kind, std::string(size.cell_count(), code),
          std::string(kind->has_sides() ? size.cell_count() : 0, '\0')};
}

std::optional<Defect> defect_of(const Maze& maze) {
  const Movement& movement = maze.kind->movement;
  const Promises& promises = maze.kind->promises;
  std::optional<Defect> defect;
  if (movement.start == Start::marked) defect = miscount_of(maze, Role::start, Flaw::start, false);
  if (movement.start == Start::given) defect = misplacement_of(maze, maze.start, Flaw::start);
  if (defect) return defect;
  if (movement.goal == Goal::marked && promises.counts_goals && promises.goals != Goals::any)
    defect = miscount_of(maze, Role::goal, Flaw::goal, promises.goals == Goals::several);
  if (movement.goal == Goal::given) defect = misplacement_of(maze, maze.goal, Flaw::goal);
  return defect ? defect : lone_portal_of(maze);
}

std::size_t Input::cell_count() const {
  std::size_t count = mazes.empty() && text ? text->size() : 0;
  for (const Maze& maze : mazes) count += maze.cells.size();
  return count;
}

}  // namespace mazegrade
