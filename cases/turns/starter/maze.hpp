#ifndef MAZE_HPP
#define MAZE_HPP

#include <string>
#include <vector>

namespace cs427_527 {

// main.cpp makes one of these from the maze's rows, and prints each element of shortestPath() on a line.
// You may change anything else, the type of those elements included.
class Maze {
 public:
  explicit Maze(std::vector<std::string> rows);

  // A shortest walk to a goal, each position written "(row, column)". The first is the position just off the
  // board that the walker enters from. Empty if no goal can be reached.
  std::vector<std::string> shortestPath() const;

 private:
  std::vector<std::string> rows_;
};

}  // namespace cs427_527

#endif
