#pragma once
#include <deque>
#include <string>
#include <vector>
#include "state.hpp"

namespace cs427_527 {

class Maze {
  std::vector<std::string> board;
  bool inside(const State &s) const;
  std::vector<State> successors(const State &s) const;

public:
  Maze(std::vector<std::string> &lines) : board(lines) {}
  std::deque<State> shortestPath();
};

}
