#ifndef MAZE_HPP
#define MAZE_HPP

#include <iostream>
#include <string>
#include <vector>

#include "digraph.hpp"

namespace cs427_527
{
  struct Square
  {
    int row;
    int col;
  };

  class Maze
  {
  public:
    Maze(const std::vector<std::string>& rows);
    std::vector<Square> shortestPath() const;

  private:
    Digraph<Square> graph;
    int source;
    int sink;
  };
}

#include "maze.cpp"

#endif
