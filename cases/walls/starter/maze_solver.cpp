#include <vector>

#include "maze_solver.hpp"

Maze::Maze(const std::vector<std::vector<bool>>& cells, Position from, Position to)
    : open(cells), start(from), finish(to) {}

MazeSolver::MazeSolver(const Maze& maze) : maze_(maze) {}

bool MazeSolver::solve() { return solve_recursive(maze_.start); }

const std::vector<Position>& MazeSolver::path() const { return path_; }

bool MazeSolver::solve_recursive([[maybe_unused]] Position at) {
  // Your search goes here.
  path_.clear();
  return false;
}
