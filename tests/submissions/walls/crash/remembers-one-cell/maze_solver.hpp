#ifndef MAZE_SOLVER_INCLUDED
#define MAZE_SOLVER_INCLUDED

#include <vector>
#include "maze_parser.hpp"

class Maze
{
  std::vector<std::vector<bool>> b;
  Position ends[2];

public:
  Maze(std::vector<std::vector<bool>> board, Position s, Position f) : b(board), ends{s, f} {}
  Position start() { return ends[0]; }
  Position finish() { return ends[1]; }
  bool canStand(unsigned r, unsigned c) { return r < b.size() && c < b[r].size() && b[r][c]; }
};

class MazeSolver
{
  Maze *mazePtr;
  std::vector<Position> reversed;

  // never turning back is enough to keep from going in circles
  bool solve_recursive(Position now, Position last)
  {
    static const int offsets[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    bool done = now == mazePtr->finish();
    for (int i = 0; i < 4 && !done; i++)
    {
      Position next = {now.row + offsets[i][0], now.column + offsets[i][1]};
      if (next != last && mazePtr->canStand(next.row, next.column))
        done = solve_recursive(next, now);
    }
    if (done)
      reversed.push_back(now);
    return done;
  }

public:
  MazeSolver(Maze &m) { mazePtr = &m; }
  bool solve() { return solve_recursive(mazePtr->start(), mazePtr->start()); }
  std::vector<Position> path() { return std::vector<Position>(reversed.rbegin(), reversed.rend()); }
};

#endif
