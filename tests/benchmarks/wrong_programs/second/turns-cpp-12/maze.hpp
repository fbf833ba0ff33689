#pragma once
#include <string>
#include <vector>

namespace cs427_527 {
class Maze {
 public:
  Maze(const std::vector<std::string>& rows) : grid(rows) {}
  std::vector<std::string> shortestPath();

 private:
  std::vector<std::string> grid;
};
}  // namespace cs427_527
