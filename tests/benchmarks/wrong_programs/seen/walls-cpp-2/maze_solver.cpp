#include "maze_solver.hpp"

bool MazeSolver::solve() {
  tried_.assign(maze_.open.size(), std::vector<bool>(maze_.open[0].size(), false));
  return solve_recursive(maze_.start.row, maze_.start.column);
}

bool MazeSolver::solve_recursive(int r, int c) {
  int rows = maze_.open.size();
  int cols = maze_.open[0].size();
  if (r < 0 || c < 0 || r > rows || c >= cols) return false;
  if (!maze_.open[r][c] || tried_[r][c]) return false;
  tried_[r][c] = true;
  path_.push_back({r, c});
  // base case
  if (r == maze_.finish.row && c == maze_.finish.column) return true;

  if (solve_recursive(r - 1, c)) return true;
  if (solve_recursive(r, c + 1)) return true;
  if (solve_recursive(r + 1, c)) return true;
  if (solve_recursive(r, c - 1)) return true;
  path_.pop_back();
  return false;
}
