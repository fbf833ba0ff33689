// The rules of turns, and the plain search that most designs vary.
#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

using namespace std;

const array<int, 4> DR{-1, 0, 1, 0};
const array<int, 4> DC{0, 1, 0, -1};

struct State {
  int r, c, d;
  bool operator==(const State& o) const { return r == o.r && c == o.c && d == o.d; }
  bool operator<(const State& o) const { return r != o.r ? r < o.r : c != o.c ? c < o.c : d < o.d; }
};
const State NONE{-1, -1, -1};

using Path = vector<State>;

struct Grid {
  vector<string> rows;
  int h = rows.size(), w = rows[0].size();

  int states() const { return 4 * h * w; }
  int id(State s) const { return (s.r * w + s.c) * 4 + s.d; }
  State state(int id) const { return {id / 4 / w, id / 4 % w, id % 4}; }
  bool goal(State s) const { return rows[s.r][s.c] == '*'; }
  bool inside(int r, int c) const { return r >= 0 && c >= 0 && r < h && c < w; }

  vector<State> entries() const {
    vector<State> all;
    for (int r = 0; r < h; r++) { all.push_back({r, 0, 1}); all.push_back({r, w - 1, 3}); }
    for (int c = 0; c < w; c++) { all.push_back({0, c, 2}); all.push_back({h - 1, c, 0}); }
    return all;
  }

  vector<State> next(State s) const {
    vector<State> all;
    for (int turn = 0; turn < 4; turn++) {
      char cell = rows[s.r][s.c];
      int d = (s.d + turn) % 4;
      if ((cell == '?' || cell == "SRUL"[turn]) && inside(s.r + DR[d], s.c + DC[d])) all.push_back({s.r + DR[d], s.c + DC[d], d});
    }
    return all;
  }
};

// Where each state was reached from.
struct Parents {
  const Grid& g;
  vector<State> from = vector<State>(g.states(), NONE);
  vector<bool> seen = vector<bool>(g.states());
  bool has(State s) { return seen[g.id(s)]; }
  void set(State s, State p) { seen[g.id(s)] = true; from[g.id(s)] = p; }
  State get(State s) { return from[g.id(s)]; }
};

inline State same(State s) { return s; }

template <class Map, auto key = same>
struct MapParents {
  const Grid& g;
  Map from{};
  bool has(State s) { return from.count(key(s)) > 0; }
  void set(State s, State p) { from[key(s)] = p; }
  State get(State s) { return from.at(key(s)); }
};

template <class Table>
Path trace(Table& parents, State s) {
  Path path;
  for (; !(s == NONE); s = parents.get(s)) path.push_back(s);
  reverse(path.begin(), path.end());
  return path;
}

template <class Table = Parents, class Queue = queue<State>, Path (*finish)(Table&, State) = trace<Table>>
Path search_from(const Grid& g, const vector<State>& starts, State target = NONE) {
  Table parents{g};
  Queue todo;
  for (State s : starts) { parents.set(s, NONE); todo.push(s); }
  while (!todo.empty()) {
    State s = todo.front();
    todo.pop();
    if (target == NONE ? g.goal(s) : s.r == target.r && s.c == target.c) return finish(parents, s);
    for (State n : g.next(s)) {
      if (!parents.has(n)) { parents.set(n, s); todo.push(n); }
    }
  }
  return {};
}

template <class Table = Parents, class Queue = queue<State>, Path (*finish)(Table&, State) = trace<Table>>
Path bfs(const Grid& g) { return search_from<Table, Queue, finish>(g, g.entries()); }

using Designs = map<string, Path (*)(const Grid&)>;
