#include "maze_solver.hpp"

bool MazeSolver::solve() {
  trail.clear();
  return solve_recursive(m.start.row, m.start.column);
}

bool MazeSolver::solve_recursive(int r, int c) {
  int rows = m.open.size();
  int cols = m.open[0].size();
  if (r < 0 || c < 0 || r >= rows || c >= cols) return false;
  if (!m.open[r][c]) return false;
  m.open[r][c] = false;
  trail.push_back({r, c});
  if (trail.back() == m.finish) return true;
  if (solve_recursive(r + 1, c)) return true;
  if (solve_recursive(r, c + 1)) return true;
  if (solve_recursive(r - 1, c)) return true;
  if (solve_recursive(r, c - 1)) return true;
  return false;
}
