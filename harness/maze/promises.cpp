#include "maze/promises.hpp"

#include <algorithm>
#include <numeric>

#include "maze/optimum.hpp"

namespace mazegrade {
namespace {

bool has_border(const Maze& maze) {
  bool is_closed = true;
  maze.for_each_position([&](Position at) {
    const bool is_inside =
        at.row > 0 && at.column > 0 && at.row < maze.rows - 1 && at.column < maze.columns - 1;
    is_closed = is_closed && (is_inside || maze.cell(at).blocks());
  });
  return is_closed;
}

bool has_promised_goals(const Maze& maze) {
  const Assignment& assignment = *maze.kind;
  if (assignment.movement.goal != Goal::marked || assignment.promises.goals == Goals::any) return true;
  const auto count = std::ranges::count(maze.cells, Role::goal,
                                        [&](char code) { return assignment.movement.cells[code].role; });
  return count == 1 || (count > 1 && assignment.promises.goals == Goals::several);
}

}  // namespace

bool has_promised_size(const Assignment& assignment, Size size) {
  const Promises& promises = assignment.promises;
  return promises.rows.holds(size.rows) && promises.columns.holds(size.columns) &&
         promises.levels.holds(size.levels) && (!assignment.is_square() || size.rows == size.columns);
}

bool has_loop(const Maze& maze) {
  std::vector<std::size_t> roots(maze.cells.size());
  std::iota(roots.begin(), roots.end(), 0);
  const auto root_of = [&](Position at) {
    std::size_t index = maze.index(at);
    while (roots[index] != index) index = roots[index] = roots[roots[index]];
    return index;
  };
  bool found = false;
  maze.for_each_position([&](Position at) {
    for (const Direction way : {Direction::right, Direction::down, Direction::next_level}) {
      const Position next = step(at, way);
      if (!maze.contains(next) || maze.cell(at).blocks() || maze.cell(next).blocks() ||
          maze.has_side(at, way))
        continue;
      found = found || root_of(at) == root_of(next);
      roots[root_of(at)] = root_of(next);
    }
  });
  return found;
}

bool keeps_promises(const Maze& maze) {
  const Promises& promises = maze.kind->promises;
  return !defect_of(maze) && has_promised_goals(maze) && (!promises.border || has_border(maze)) &&
         (promises.loops || !has_loop(maze)) && (!promises.solvable || least_cost(maze));
}

}  // namespace mazegrade
