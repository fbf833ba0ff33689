#pragma once
#include <algorithm>
#include <vector>
#include "maze_parser.hpp"
using namespace std;

class Maze {
 public:
  vector<vector<bool>> grid;
  Position s, f;
  Maze(vector<vector<bool>> g, Position a, Position b) {
    grid = g;
    s = a;
    f = b;
  }
  bool canGo(Position p) {
    return p.row >= 0 && p.column >= 0 && p.row < (int)grid.size() && p.column < (int)grid[0].size() &&
           grid[p.row][p.column];
  }
};

class MazeSolver {
  Maze m;
  vector<Position> answer;

  bool solve_recursive(Position p) {
    m.grid[p.row][p.column] = false;  // wall it off behind us
    int dx[] = {1, 0, -1, 0};
    int dy[] = {0, 1, 0, -1};
    for (int i = 0; i < 4; i++) {
      Position n = {p.row + dy[i], p.column + dx[i]};
      if (n == m.f) {
        answer.push_back(n);
        answer.push_back(p);
        return true;
      }
      if (m.canGo(n) && solve_recursive(n)) {
        answer.push_back(p);
        return true;
      }
    }
    return false;
  }

 public:
  MazeSolver(Maze maze) : m(maze) {}
  bool solve() {
    bool ok = solve_recursive(m.s);
    reverse(answer.begin(), answer.end());
    return ok;
  }
  vector<Position> path() { return answer; }
};
