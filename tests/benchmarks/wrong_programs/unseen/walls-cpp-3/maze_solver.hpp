#ifndef MAZE_SOLVER_HPP
#define MAZE_SOLVER_HPP
#include <vector>
#include "maze_parser.hpp"

struct Maze {
  Maze(const std::vector<std::vector<bool>>& cells, Position from, Position to)
      : open(cells), start(from), finish(to) {}
  std::vector<std::vector<bool>> open;
  Position start, finish;
};

class MazeSolver {
 public:
  explicit MazeSolver(const Maze& maze) : maze_(maze) {}
  bool solve();
  const std::vector<Position>& path() const { return path_; }

 private:
  bool solve_recursive(int r, int c);
  const Maze& maze_;
  std::vector<std::vector<bool>> tried_;
  std::vector<Position> path_;
};
#endif
