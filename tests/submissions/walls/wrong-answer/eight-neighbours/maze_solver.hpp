#pragma once
#include <algorithm>
#include <deque>
#include <vector>
#include "maze_parser.hpp"

struct Maze {
  std::vector<std::vector<bool>> passable;
  Position s, f;
  Maze(std::vector<std::vector<bool>> &p, Position s, Position f) : passable(p), s(s), f(f) {}
  int maxRow() const { return passable.size() - 1; }
  int maxCol() const { return passable[0].size() - 1; }
};

struct MazeSolver {
  const Maze &mz;
  std::vector<std::vector<bool>> unvisited;
  std::deque<Position> solution;

  MazeSolver(const Maze &m) : mz(m), unvisited(m.passable) {}

  bool solve_recursive(Position cur) {
    unvisited[cur.row][cur.column] = false;
    solution.push_back(cur);
    if (cur == mz.f) return true;
    for (int r = std::max(cur.row - 1, 0); r <= std::min(cur.row + 1, mz.maxRow()); r++)
      for (int c = std::max(cur.column - 1, 0); c <= std::min(cur.column + 1, mz.maxCol()); c++)
        if (unvisited[r][c] && solve_recursive({r, c})) return true;
    solution.pop_back();
    return false;
  }

  bool solve() { return solve_recursive(mz.s); }
  std::deque<Position> &path() { return solution; }
};
