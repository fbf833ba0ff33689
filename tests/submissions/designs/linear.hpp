// Designs for turns that take linear time, or n log n.
#pragma once

#include "grid.hpp"

struct Hash {
  size_t operator()(State s) const { return (s.r * 1000003u + s.c) * 4 + s.d; }
};
struct XorHash {
  size_t operator()(State s) const { return hash<int>()(s.r) ^ hash<int>()(s.c) << 1 ^ hash<int>()(s.d) << 2; }
};
inline string as_text(State s) { return to_string(s.r) + "," + to_string(s.c) + "," + to_string(s.d); }
inline tuple<int, int, int> as_tuple(State s) { return {s.r, s.c, s.d}; }

struct NestedVectors {
  const Grid& g;
  vector<vector<vector<State>>> from{size_t(g.h), vector<vector<State>>(g.w, vector<State>(4, State{0, 0, 9}))};
  bool has(State s) { return get(s).d != 9; }
  void set(State s, State p) { from[s.r][s.c][s.d] = p; }
  State get(State s) { return from[s.r][s.c][s.d]; }
};

inline Path shared_nodes(const Grid& g) {
  struct Node { State s; shared_ptr<Node> parent; };
  vector<shared_ptr<Node>> nodes;
  set<State> seen;
  for (State s : g.entries()) { seen.insert(s); nodes.push_back(make_shared<Node>(Node{s, nullptr})); }
  Path path;
  for (size_t i = 0; i < nodes.size() && path.empty(); i++) {
    shared_ptr<Node> node = nodes[i];
    for (State n : g.next(node->s)) {
      if (seen.insert(n).second) nodes.push_back(make_shared<Node>(Node{n, node}));
    }
    if (g.goal(node->s)) for (; node; node = node->parent) path.push_back(node->s);
  }
  while (!nodes.empty()) nodes.pop_back();  // Children first, or the destructors would recurse.
  return {path.rbegin(), path.rend()};
}

inline Path dijkstra_heap(const Grid& g) {
  Parents parents{g};
  priority_queue<tuple<int, State, State>> todo;
  for (State s : g.entries()) todo.push({0, s, NONE});
  while (!todo.empty()) {
    auto [cost, s, from] = todo.top();
    todo.pop();
    if (parents.has(s)) continue;
    parents.set(s, from);
    if (g.goal(s)) return trace(parents, s);
    for (State n : g.next(s)) todo.push({cost - 1, n, s});
  }
  return {};
}

// Late marking is harmless if a state that has been seen is dropped as it leaves the queue.
inline Path checked_on_leaving(const Grid& g) {
  Parents parents{g};
  list<pair<State, State>> todo;
  for (State s : g.entries()) todo.push_back({s, NONE});
  for (; !todo.empty(); todo.pop_front()) {
    auto [s, from] = todo.front();
    if (parents.has(s)) continue;
    parents.set(s, from);
    if (g.goal(s)) return trace(parents, s);
    for (State n : g.next(s)) todo.push_back({n, s});
  }
  return {};
}

inline Path graph_built_first(const Grid& g) {
  unordered_map<int, vector<int>> edges;
  for (int id = 0; id < g.states(); id++) {
    for (State n : g.next(g.state(id))) edges[id].push_back(g.id(n));
  }
  Parents parents{g};
  vector<State> level = g.entries();
  for (State s : level) parents.set(s, NONE);
  while (!level.empty()) {
    vector<State> deeper;
    for (State s : level) {
      if (g.goal(s)) return trace(parents, s);
      for (int id : edges[g.id(s)]) {
        if (!parents.has(g.state(id))) { parents.set(g.state(id), s); deeper.push_back(g.state(id)); }
      }
    }
    level = deeper;
  }
  return {};
}

inline Path push_front(Parents& parents, State s) {
  deque<State> path;
  for (; !(s == NONE); s = parents.get(s)) path.push_front(s);
  return {path.begin(), path.end()};
}

const Designs linear_designs{
    {"flat-vectors", bfs<>},
    {"nested-vectors", bfs<NestedVectors>},
    {"map", bfs<MapParents<map<State, State>>>},
    {"map-of-tuples", bfs<MapParents<map<tuple<int, int, int>, State>, as_tuple>>},
    {"hash-map", bfs<MapParents<unordered_map<State, State, Hash>>>},
    {"xor-hash", bfs<MapParents<unordered_map<State, State, XorHash>>>},
    {"strings-as-keys", bfs<MapParents<unordered_map<string, State>, as_text>>},
    {"list-and-deque", bfs<Parents, queue<State, list<State>>, push_front>},
    {"shared-nodes", shared_nodes},
    {"dijkstra-heap", dijkstra_heap},
    {"checked-on-leaving", checked_on_leaving},
    {"graph-built-first", graph_built_first},
    {"squares-only", [](const Grid& g) { return g.h == g.w ? bfs(g) : Path(); }},
};
