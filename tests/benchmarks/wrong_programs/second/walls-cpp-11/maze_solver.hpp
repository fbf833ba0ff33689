#ifndef MAZE_SOLVER_HPP
#define MAZE_SOLVER_HPP
#include <vector>
#include "maze_parser.hpp"

struct Maze {
  Maze(const std::vector<std::vector<bool>>& o, Position s, Position f) : open(o), start(s), finish(f) {}
  std::vector<std::vector<bool>> open;
  Position start, finish;
};

class MazeSolver {
 public:
  MazeSolver(const Maze& maze) : m(maze) {}
  bool solve();
  const std::vector<Position>& path() const { return trail; }

 private:
  bool solve_recursive(int r, int c);
  Maze m;
  std::vector<Position> trail;
};
#endif
