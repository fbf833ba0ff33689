#include "maze/promises.hpp"

#include <algorithm>
#include <numeric>

#include "maze/optimum.hpp"

namespace mazegrade {
namespace {

bool has_border(const Maze& maze) {
  bool is_closed = true;
  maze.for_each_position(
      [&](Position at) { is_closed = is_closed && (!maze.is_on_edge(at) || maze.cell(at).blocks()); });
  return is_closed;
}

bool has_open_corners(const Maze& maze) {
  const Movement& rules = maze.kind->movement;
  return (rules.start != Start::top_left || !maze.cell({}).blocks()) &&
         (rules.goal != Goal::bottom_right || !maze.cell(maze.last_cell()).blocks());
}

// Handouts differ, or are silent, on a pipe to a level that is not there and on a start that is an exit.
bool is_beyond_dispute(const Maze& maze) {
  const Movement& rules = maze.kind->movement;
  const std::string lost_pipes = rules.codes_where(
      [&](const Cell& cell) { return cell.pipe != Cell::none && cell.pipe >= maze.levels; });
  if (!lost_pipes.empty() && maze.cells.find_first_of(lost_pipes) != std::string::npos) return false;
  return rules.goal != Goal::edges || std::ranges::none_of(Moves(maze).starts(), [&](const Walker& start) {
           return maze.is_on_edge(start.at);
         });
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
  return !defect_of(maze) && has_promised_goals(maze) && is_beyond_dispute(maze) &&
         (!promises.border || has_border(maze)) && (!promises.open_corners || has_open_corners(maze)) &&
         (promises.loops || !has_loop(maze)) && (!promises.solvable || least_cost(maze));
}

}  // namespace mazegrade
