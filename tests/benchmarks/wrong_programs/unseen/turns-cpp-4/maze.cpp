#include "maze.hpp"
#include <algorithm>
#include <map>
#include <queue>
#include <tuple>
using namespace std;

namespace cs427_527 {
typedef tuple<int, int, int> State;  // row, column, heading
const vector<int> DR = {-1, 0, 1, 0}, DC = {0, 1, 0, -1};

static string show(int r, int c) { return "(" + to_string(r) + ", " + to_string(c) + ")"; }

static vector<int> exits(char cell, int d) {
  switch (cell) {
    case 'S': return {d};
    case 'R': return {(d + 1) % 4};
    case 'U': return {(d + 2) % 4};
    case 'L': return {(d + 3) % 4};
    case '?': return {d, (d + 1) % 4, (d + 2) % 4, (d + 3) % 4};
  }
  return {};
}

vector<string> Maze::shortestPath() {
  const State NONE{-1, -1, -1};
  map<State, State> parent;
  queue<State> todo;
  auto add = [&](State s, State from) {
    if (parent.count(s)) return;
    parent[s] = from;
    todo.push(s);
  };
  for (int c = 0; c < width; c++) {
    add({0, c, 2}, NONE);
    add({height - 1, c, 0}, NONE);
  }
  for (int r = 0; r < height; r++) {
    add({r, 0, 1}, NONE);
    add({r, width - 1, 3}, NONE);
  }
  while (!todo.empty()) {
    State cur = todo.front();
    todo.pop();
    auto [r, c, d] = cur;
    if (grid[r][c] == '*') {
      vector<string> path;
      State last = cur;
      for (State s = cur; s != NONE; s = parent[s]) {
        path.push_back(show(get<0>(s), get<1>(s)));
        last = s;
      }
      auto [er, ec, ed] = last;
      path.push_back(show(er - DR[ed], ec - DC[ed]));
      reverse(path.begin(), path.end());
      return path;
    }
    for (int nd : exits(grid[r][c], d)) {
      int nr = r + DR[nd], nc = c + DC[nd];
      if (nr >= 0 && nr < height && nc >= 0 && nc < height) add({nr, nc, nd}, cur);
    }
  }
  return {};
}
}  // namespace cs427_527
