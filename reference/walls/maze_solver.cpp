// Backtracking from cell to cell finds some path, which in a maze with loops need not be a shortest one. So
// this solver recurses on the whole frontier: all the cells that are the same number of moves from the start.
#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "maze_solver.hpp"

bool MazeSolver::solve() {
  came_from_.assign(maze_.rows(), std::vector<std::optional<Position>>(maze_.columns()));
  came_from(maze_.start()) = maze_.start();
  frontier_ = {maze_.start()};
  path_.clear();
  // No path has as many moves as the maze has cells.
  if (!solve_recursive(static_cast<long long>(maze_.rows()) * maze_.columns())) return false;
  record_path();
  return true;
}

// Whether the finish is reached within `moves` more moves. Making them in two halves, and not as one move and
// then the rest, keeps the recursion some twenty calls deep on a path of a million cells.
bool MazeSolver::solve_recursive(long long moves) {
  if (frontier_.empty()) return false;
  if (moves > 1) return solve_recursive(moves / 2) || solve_recursive(moves - moves / 2);
  advance_frontier();
  return came_from(maze_.finish()).has_value();
}

void MazeSolver::advance_frontier() {
  for (const Position at : std::exchange(frontier_, {})) {
    for (const Position step : {Position{-1, 0}, Position{0, 1}, Position{1, 0}, Position{0, -1}}) {
      const Position next{at.row + step.row, at.column + step.column};
      if (!maze_.is_open(next) || came_from(next)) continue;
      came_from(next) = at;
      frontier_.push_back(next);
    }
  }
}

void MazeSolver::record_path() {
  for (Position at = maze_.finish(); at != maze_.start(); at = *came_from(at)) path_.push_back(at);
  path_.push_back(maze_.start());
  std::reverse(path_.begin(), path_.end());
}
