#ifndef MAZE_SOLVER_HPP
#define MAZE_SOLVER_HPP

#include <vector>

#include "maze_parser.hpp"

// main.cpp makes one of these from what the parser has read. open[row][column] is false for a wall.
struct Maze {
  Maze(const std::vector<std::vector<bool>>& cells, Position from, Position to);

  std::vector<std::vector<bool>> open;
  Position start;
  Position finish;
};

// main.cpp calls solve() and, if that returns true, prints path(). You may change anything else.
class MazeSolver {
 public:
  explicit MazeSolver(const Maze& maze);

  // Says whether there is a path, and records it.
  bool solve();

  // From start to finish, both included.
  const std::vector<Position>& path() const;

 private:
  bool solve_recursive(Position at);

  const Maze& maze_;
  std::vector<Position> path_;
};

#endif
