// Designs for turns that give right answers, in more than linear time.
#pragma once

#include "grid.hpp"

struct SearchedVector {
  const Grid& g;
  vector<State> seen{}, from{};
  bool has(State s) { return find(seen.begin(), seen.end(), s) != seen.end(); }
  void set(State s, State p) { seen.push_back(s); from.push_back(p); }
  State get(State s) { return from[find(seen.begin(), seen.end(), s) - seen.begin()]; }
};

struct SetSearchedInTurn : MapParents<map<State, State>> {
  bool has(State s) { return any_of(from.begin(), from.end(), [&](auto& entry) { return entry.first == s; }); }
};

struct MazeByValue : Parents {
  static bool inside(Grid copy, State s) { return copy.inside(s.r, s.c); }
  bool has(State s) { return !inside(g, s) || Parents::has(s); }
};

struct SeenByValue : Parents {
  vector<vector<int>> headings{size_t(g.h), vector<int>(g.w)};
  static bool contains(vector<vector<int>> copy, State s) { return copy[s.r][s.c] >> s.d & 1; }
  bool has(State s) { return contains(headings, s); }
  void set(State s, State p) { headings[s.r][s.c] |= 1 << s.d; Parents::set(s, p); }
};

struct HashOfHeading {
  size_t operator()(State s) const { return s.d; }
};

struct ErasedAtFront : vector<State> {
  void push(State s) { push_back(s); }
  void pop() { erase(begin()); }
};

struct InsertedAtFront : vector<State> {
  void push(State s) { insert(begin(), s); }
  State front() { return back(); }
  void pop() { pop_back(); }
};

struct SearchedQueue : deque<State> {
  void push(State s) { if (find(begin(), end(), s) == end()) push_back(s); }
  void pop() { pop_front(); }
};

inline Path prepend(Parents& parents, State s) {
  Path path;
  for (; !(s == NONE); s = parents.get(s)) path.insert(path.begin(), s);
  return path;
}

inline Path index_a_list(Parents& parents, State s) {
  list<State> steps;
  for (; !(s == NONE); s = parents.get(s)) steps.push_front(s);
  Path path;
  for (size_t i = 0; i < steps.size(); i++) path.push_back(*std::next(steps.begin(), i));
  return path;
}

inline Path path_in_each_entry(const Grid& g) {
  Parents seen{g};
  queue<Path> todo;
  for (State s : g.entries()) { seen.set(s, NONE); todo.push({s}); }
  for (; !todo.empty(); todo.pop()) {
    Path path = todo.front();
    if (g.goal(path.back())) return path;
    for (State n : g.next(path.back())) {
      if (seen.has(n)) continue;
      seen.set(n, NONE);
      todo.push(path);
      todo.back().push_back(n);
    }
  }
  return {};
}

inline Path moves_in_a_string(const Grid& g) {
  Parents seen{g};
  queue<tuple<State, State, string>> todo;
  for (State s : g.entries()) { seen.set(s, NONE); todo.push({s, s, ""}); }
  for (; !todo.empty(); todo.pop()) {
    auto [first, s, moves] = todo.front();
    if (g.goal(s)) {
      Path path{first};
      for (char d : moves) path.push_back({path.back().r + DR[d], path.back().c + DC[d], d});
      return path;
    }
    for (State n : g.next(s)) {
      if (!seen.has(n)) { seen.set(n, NONE); todo.push({first, n, moves + char(n.d)}); }
    }
  }
  return {};
}

inline void keep_shorter(Path& best, const Path& path) {
  if (!path.empty() && (best.empty() || path.size() < best.size())) best = path;
}

template <class Table>
Path search_per_entry(const Grid& g) {
  Path best;
  for (State s : g.entries()) keep_shorter(best, search_from<Table>(g, {s}));
  return best;
}

inline Path search_per_goal(const Grid& g) {
  Path best;
  for (int id = 0; id < g.states(); id += 4) {
    if (g.goal(g.state(id))) keep_shorter(best, search_from(g, g.entries(), g.state(id)));
  }
  return best;
}

inline Path marked_on_leaving(const Grid& g) {
  vector<pair<State, int>> all;
  vector<bool> seen(g.states());
  for (State s : g.entries()) all.push_back({s, -1});
  for (int i = 0; i < (int)all.size(); i++) {
    State s = all[i].first;
    seen[g.id(s)] = true;
    if (g.goal(s)) {
      Path path;
      for (; i >= 0; i = all[i].second) path.push_back(all[i].first);
      return {path.rbegin(), path.rend()};
    }
    for (State n : g.next(s)) if (!seen[g.id(n)]) all.push_back({n, i});
  }
  return {};
}

// What the designs that work on distances share.
struct Distances : Parents {
  vector<int> cost = vector<int>(g.states(), INT_MAX);
  explicit Distances(const Grid& grid) : Parents{grid} { for (State s : g.entries()) cost[g.id(s)] = 0; }

  bool improve(State s, State n) {
    if (cost[g.id(s)] + 1 >= cost[g.id(n)]) return false;
    cost[g.id(n)] = cost[g.id(s)] + 1;
    set(n, s);
    return true;
  }
  bool relax(int id) {
    bool changed = false;
    for (State n : g.next(g.state(id))) changed |= improve(g.state(id), n);
    return changed;
  }
  Path best() {
    int end = -1;
    for (int id = 0; id < g.states(); id++) {
      if (g.goal(g.state(id)) && cost[id] < (end < 0 ? INT_MAX : cost[end])) end = id;
    }
    return end < 0 ? Path() : trace(*this, g.state(end));
  }
};

inline Path bellman_ford(const Grid& g) {
  Distances d(g);
  for (bool changed = true; changed;) {
    changed = false;
    for (int id = 0; id < g.states(); id++) changed |= d.cost[id] < INT_MAX && d.relax(id);
  }
  return d.best();
}

inline Path scan_for_each_level(const Grid& g) {
  Distances d(g);
  bool changed = true;
  for (int level = 0; changed; level++) {
    changed = false;
    for (int id = 0; id < g.states(); id++) changed |= d.cost[id] == level && d.relax(id);
  }
  return d.best();
}

inline Path dijkstra_scan(const Grid& g) {
  Distances d(g);
  vector<char> done(g.states());
  while (true) {
    int nearest = -1;
    for (int id = 0; id < g.states(); id++) {
      if (!done[id] && d.cost[id] < (nearest < 0 ? INT_MAX : d.cost[nearest])) nearest = id;
    }
    if (nearest < 0) return d.best();
    done[nearest] = true;
    d.relax(nearest);
  }
}

inline Path sorted_at_each_step(const Grid& g) {
  Distances d(g);
  vector<State> open = g.entries();
  while (!open.empty()) {
    sort(open.begin(), open.end(), [&](State a, State b) { return d.cost[g.id(a)] > d.cost[g.id(b)]; });
    State s = open.back();
    open.pop_back();
    for (State n : g.next(s)) if (d.improve(s, n)) open.push_back(n);
  }
  return d.best();
}

inline Path depth_first_improving(const Grid& g) {
  Distances d(g);
  function<void(State)> visit = [&](State s) { for (State n : g.next(s)) if (d.improve(s, n)) visit(n); };
  for (State s : g.entries()) visit(s);
  return d.best();
}

inline Path iterative_deepening(const Grid& g) {
  for (int limit = 0; limit < g.states(); limit++) {
    vector<int> left(g.states(), -1);
    Path path;
    function<bool(State, int)> visit = [&](State s, int steps) {
      if (steps <= left[g.id(s)]) return false;
      left[g.id(s)] = steps;
      path.push_back(s);
      if (g.goal(s)) return true;
      for (State n : g.next(s)) if (visit(n, steps - 1)) return true;
      path.pop_back();
      return false;
    };
    for (State s : g.entries()) if (visit(s, limit)) return path;
  }
  return {};
}

inline Path adjacency_matrix(const Grid& g) {
  vector<vector<bool>> edge(g.states(), vector<bool>(g.states()));
  for (int id = 0; id < g.states(); id++) for (State n : g.next(g.state(id))) edge[id][g.id(n)] = true;
  Distances d(g);
  vector<State> todo = g.entries();
  for (size_t i = 0; i < todo.size(); i++) {
    for (int id = 0; id < g.states(); id++) {
      if (edge[g.id(todo[i])][id] && d.improve(todo[i], g.state(id))) todo.push_back(g.state(id));
    }
  }
  return d.best();
}

const Designs slow_designs{
    {"seen-in-a-vector", bfs<SearchedVector>},
    {"map-searched-in-turn", bfs<SetSearchedInTurn>},
    {"maze-by-value", bfs<MazeByValue>},
    {"seen-by-value", bfs<SeenByValue>},
    {"hash-of-heading", bfs<MapParents<unordered_map<State, State, HashOfHeading>>>},
    {"queue-erased-at-front", bfs<Parents, ErasedAtFront>},
    {"queue-erased-at-front-with-map", bfs<MapParents<map<State, State>>, ErasedAtFront>},
    {"queue-inserted-at-front", bfs<Parents, InsertedAtFront>},
    {"queue-searched", bfs<Parents, SearchedQueue>},
    {"path-prepended", bfs<Parents, queue<State>, prepend>},
    {"list-indexed", bfs<Parents, queue<State>, index_a_list>},
    {"path-in-each-entry", path_in_each_entry},
    {"moves-in-a-string", moves_in_a_string},
    {"search-per-entry", search_per_entry<Parents>},
    {"search-per-entry-with-map", search_per_entry<MapParents<map<State, State>>>},
    {"search-per-goal", search_per_goal},
    {"marked-on-leaving", marked_on_leaving},
    {"bellman-ford", bellman_ford},
    {"scan-for-each-level", scan_for_each_level},
    {"dijkstra-scan", dijkstra_scan},
    {"sorted-at-each-step", sorted_at_each_step},
    {"depth-first-improving", depth_first_improving},
    {"iterative-deepening", iterative_deepening},
    {"adjacency-matrix", adjacency_matrix},
    {"squares-only-per-goal", [](const Grid& g) { return g.h == g.w ? search_per_goal(g) : Path(); }},
};
