#include "maze.hpp"
#include <algorithm>
#include <map>
#include <queue>
#include <tuple>
using namespace std;

namespace cs427_527 {
// row, column, heading (0 = north, then clockwise)
using State = tuple<int, int, int>;
const vector<int> DR{-1, 0, 1, 0}, DC{0, 1, 0, -1};

static string show(int r, int c) { return "(" + to_string(r) + ", " + to_string(c) + ")"; }

vector<string> Maze::shortestPath() {
  int h = grid.size(), w = grid[0].size();
  map<char, vector<int>> turns{{'S', {0}}, {'R', {1}}, {'U', {2}}, {'L', {3}}, {'?', {0, 1, 3}}};
  vector<State> parent(h * w * 4);
  vector<bool> seen(h * w * 4);
  queue<State> todo;
  auto id = [&](int r, int c, int d) { return (r * w + c) * 4 + d; };
  auto inside = [&](int r, int c) { return r >= 0 && r < h && c >= 0 && c < w; };
  auto step = [&](int r, int c, int d, int before) {
    int nr = r + DR[d], nc = c + DC[d];
    if (!inside(nr, nc) || seen[id(nr, nc, d)]) return;
    seen[id(nr, nc, d)] = true;
    parent[id(nr, nc, d)] = {r, c, before};
    todo.push({nr, nc, d});
  };
  for (int c = 0; c < w; c++) {
    step(-1, c, 2, 2);
    step(h, c, 0, 0);
  }
  for (int r = 1; r < h - 1; r++) {
    step(r, -1, 1, 1);
    step(r, w, 3, 3);
  }
  while (!todo.empty()) {
    auto [r, c, d] = todo.front();
    todo.pop();
    if (grid[r][c] == '*') {
      vector<string> path;
      while (inside(r, c)) {
        path.push_back(show(r, c));
        tie(r, c, d) = parent[id(r, c, d)];
      }
      path.push_back(show(r, c));
      reverse(path.begin(), path.end());
      return path;
    }
    for (int t : turns[grid[r][c]]) step(r, c, (d + t) % 4, d);
  }
  return {};
}
}  // namespace cs427_527
