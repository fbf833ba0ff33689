#include "maze.hpp"
#include <queue>
#include <set>
#include <sstream>
#include <tuple>
using std::string;
using std::vector;

namespace cs427_527 {
Maze::Maze(vector<string> input) { cells = input; }

Dir turnLeft(Dir d) { return Dir((d + 3) % 4); }
Dir turnRight(Dir d) { return Dir((d + 1) % 4); }

Walker step(Walker w, Dir d) {
  w.dir = d;
  if (d == NORTH)
    w.y--;
  else if (d == EAST)
    w.x++;
  else if (d == SOUTH)
    w.y++;
  else if (d == WEST)
    w.x--;
  return w;
}

vector<string> Maze::shortestPath() {
  int H = cells.size(), W = cells.at(0).size();
  vector<Walker> log;
  vector<int> from;
  std::queue<int> q;
  std::set<std::tuple<int, int>> visited;
  auto visit = [&](Walker w, int prev) {
    if (w.y < 0 || w.x < 0 || w.y >= H || w.x >= W) return;
    if (!visited.insert({w.y, w.x}).second) return;
    q.push(log.size());
    log.push_back(w);
    from.push_back(prev);
  };
  auto enter = [&](Walker w) {
    log.push_back(w);
    from.push_back(-1);
    visit(step(w, w.dir), log.size() - 1);
  };
  for (int y = 0; y < H; y++) {
    enter({y, -1, EAST});
    enter({y, W, WEST});
  }
  for (int x = 0; x < W; x++) {
    enter({-1, x, SOUTH});
    enter({H, x, NORTH});
  }

  int found = -1;
  while (!q.empty() && found == -1) {
    int i = q.front();
    q.pop();
    Walker w = log[i];
    char c = cells.at(w.y).at(w.x);
    if (c == '*') found = i;
    if (c == 'S' || c == '?') visit(step(w, w.dir), i);
    if (c == 'L' || c == '?') visit(step(w, turnLeft(w.dir)), i);
    if (c == 'R' || c == '?') visit(step(w, turnRight(w.dir)), i);
    if (c == 'U' || c == '?') visit(step(w, turnRight(turnRight(w.dir))), i);
  }
  std::deque<string> out;
  int i = found;
  do {
    std::ostringstream s;
    s << "(" << log.at(i).y << ", " << log.at(i).x << ")";
    out.push_front(s.str());
    i = from.at(i);
  } while (i != -1);
  return vector<string>(out.begin(), out.end());
}
}  // namespace cs427_527
