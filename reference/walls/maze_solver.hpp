// Finds a shortest path through a maze by recursion, in time proportional to the number of cells.
#ifndef MAZE_SOLVER_HPP
#define MAZE_SOLVER_HPP

#include <optional>
#include <vector>

#include "maze.hpp"

class MazeSolver {
 public:
  // The maze must outlive the solver.
  explicit MazeSolver(const Maze& maze) : maze_(maze) {}

  // Says whether there is a path, and records it.
  bool solve();

  // From start to finish, both included. Empty unless solve() has found one.
  const std::vector<Position>& path() const { return path_; }

 private:
  bool solve_recursive(long long moves);
  void advance_frontier();
  void record_path();
  std::optional<Position>& came_from(Position at) { return came_from_[at.row][at.column]; }

  const Maze& maze_;
  std::vector<Position> frontier_;  // The cells that the latest move reached for the first time.
  std::vector<std::vector<std::optional<Position>>> came_from_;
  std::vector<Position> path_;
};

#endif
