#include <string>
#include <utility>
#include <vector>

#include "maze.hpp"

namespace cs427_527 {

Maze::Maze(std::vector<std::string> rows) : rows_(std::move(rows)) {}

std::vector<std::string> Maze::shortestPath() const {
  // Your search goes here.
  return {};
}

}  // namespace cs427_527
