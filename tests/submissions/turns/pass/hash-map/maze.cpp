#include <queue>
#include <unordered_map>
#include "maze.hpp"

using namespace std;

namespace cs427_527 {

bool Maze::inside(const State &s) const {
  return s.r >= 0 && s.c >= 0 && s.r < (int)board.size() && s.c < (int)board[0].size();
}

vector<State> Maze::successors(const State &s) const {
  if (!inside(s)) return {s.straight()};
  switch (board[s.r][s.c]) {
  case 'S': return {s.straight()};
  case 'L': return {s.left()};
  case 'R': return {s.right()};
  case 'U': return {s.uturn()};
  case '?': return {s.left(), s.straight(), s.right(), s.uturn()};
  }
  return {};
}

deque<State> Maze::shortestPath() {
  const int h = board.size(), w = board[0].size();
  queue<State> q;
  for (int i = 0; i < h; i++) q.push({i, -1, 0, 1});
  for (int i = 0; i < w; i++) q.push({-1, i, 1, 0});
  for (int i = 0; i < h; i++) q.push({i, w, 0, -1});
  for (int i = 0; i < w; i++) q.push({h, i, -1, 0});

  unordered_map<State, State, StateHash> parent;
  while (!q.empty()) {
    State cur = q.front();
    q.pop();
    for (State next : successors(cur)) {
      if (!inside(next) || !parent.emplace(next, cur).second) continue;
      if (board[next.r][next.c] == '*') {
        deque<State> path{next};
        while (inside(path.front())) path.push_front(parent.at(path.front()));
        return path;
      }
      q.push(next);
    }
  }
  return {};
}

}
