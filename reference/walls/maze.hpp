// A grid of open cells and walls, with a start and a finish.
#ifndef MAZE_HPP
#define MAZE_HPP

#include <utility>
#include <vector>

#include "maze_parser.hpp"

class Maze {
 public:
  // `open` is a non-empty rectangle, in which the start and the finish are true.
  Maze(std::vector<std::vector<bool>> open, Position start, Position finish)
      : open_(std::move(open)), start_(start), finish_(finish) {}

  int rows() const { return static_cast<int>(open_.size()); }
  int columns() const { return static_cast<int>(open_.front().size()); }
  Position start() const { return start_; }
  Position finish() const { return finish_; }

  // Everything outside the grid is wall.
  bool is_open(Position at) const {
    return at.row >= 0 && at.row < rows() && at.column >= 0 && at.column < columns() &&
           open_[at.row][at.column];
  }

 private:
  std::vector<std::vector<bool>> open_;
  Position start_;
  Position finish_;
};

#endif
