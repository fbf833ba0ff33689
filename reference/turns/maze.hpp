// The maze with no walls, in which each cell says how a walker may leave it.
#ifndef MAZE_HPP
#define MAZE_HPP

#include <ostream>
#include <string>
#include <vector>

namespace cs427_527 {

struct Position {
  int row;
  int column;
};

std::ostream& operator<<(std::ostream& output, Position position);

class Maze {
 public:
  // The rows are a non-empty rectangle of the characters SLRU?X*.
  explicit Maze(std::vector<std::string> rows);

  // A shortest walk from just off the board to a goal, or nothing if there is none.
  // Takes time and memory in proportion to the number of cells.
  std::vector<Position> shortestPath() const;

 private:
  std::vector<std::string> rows_;
};

}  // namespace cs427_527

#endif
