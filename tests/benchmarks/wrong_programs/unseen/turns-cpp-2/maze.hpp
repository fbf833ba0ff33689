#ifndef MAZE_HPP
#define MAZE_HPP
#include <string>
#include <vector>

namespace cs427_527 {
class Maze {
 public:
  Maze(const std::vector<std::string>& rows) : grid(rows), height(rows.size()), width(rows[0].size()) {}
  std::vector<std::string> shortestPath();

 private:
  std::vector<std::string> grid;
  int height, width;
};
}  // namespace cs427_527
#endif
