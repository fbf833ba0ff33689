// Designs for walls. They find some path, which need not be the shortest.
#pragma once

#include "grid.hpp"

using Cell = pair<int, int>;
using Cells = vector<Cell>;

struct Walls {
  vector<vector<bool>> open;
  Cell start, finish;

  Cells next(Cell at) const {
    Cells all;
    for (int d = 0; d < 4; d++) {
      size_t r = at.first + DR[d], c = at.second + DC[d];
      if (r < open.size() && c < open[0].size() && open[r][c]) all.push_back({r, c});
    }
    return all;
  }
};

// `enter` says whether a cell is new, and marks it.
inline Cells backtrack(const Walls& maze, function<bool(Cell)> enter, function<void(Cell)> leave = [](Cell) {}) {
  Cells path;
  function<bool(Cell)> solve = [&](Cell at) {
    if (!enter(at)) return false;
    path.push_back(at);
    if (at == maze.finish) return true;
    for (Cell n : maze.next(at)) if (solve(n)) return true;
    path.pop_back();
    leave(at);
    return false;
  };
  solve(maze.start);
  return path;
}

inline Cells marks_the_grid(const Walls& maze) {
  auto fresh = maze.open;
  return backtrack(maze, [&](Cell at) {
    bool was = fresh[at.first][at.second];
    fresh[at.first][at.second] = false;
    return was;
  });
}

inline Cells seen_in_a_set(const Walls& maze) {
  set<Cell> seen;
  return backtrack(maze, [&](Cell at) { return seen.insert(at).second; });
}

inline Cells unmarks_cells(const Walls& maze) {
  set<Cell> seen;
  return backtrack(maze, [&](Cell at) { return seen.insert(at).second; }, [&](Cell at) { seen.erase(at); });
}

inline Cells seen_in_a_list(const Walls& maze) {
  Cells seen;
  return backtrack(maze, [&](Cell at) {
    if (find(seen.begin(), seen.end(), at) != seen.end()) return false;
    seen.push_back(at);
    return true;
  });
}

inline Cells path_by_value(const Walls& maze) {
  set<Cell> seen;
  function<Cells(Cell, Cells)> solve = [&](Cell at, Cells path) {
    if (!seen.insert(at).second) return Cells();
    path.push_back(at);
    if (at == maze.finish) return path;
    for (Cell n : maze.next(at)) if (Cells found = solve(n, path); !found.empty()) return found;
    return Cells();
  };
  return solve(maze.start, {});
}

template <bool marks_late>
Cells ripples(const Walls& maze) {
  vector<pair<Cell, int>> all{{maze.start, -1}};
  set<Cell> seen;
  for (int i = 0; i < (int)all.size(); i++) {
    Cell at = all[i].first;
    seen.insert(at);
    if (at == maze.finish) {
      Cells path;
      for (; i >= 0; i = all[i].second) path.push_back(all[i].first);
      return {path.rbegin(), path.rend()};
    }
    for (Cell n : maze.next(at)) if (marks_late ? !seen.count(n) : seen.insert(n).second) all.push_back({n, i});
  }
  return {};
}

using WallsDesigns = map<string, Cells (*)(const Walls&)>;

const WallsDesigns linear_walls_designs{
    {"marks-the-grid", marks_the_grid}, {"seen-in-a-set", seen_in_a_set}, {"ripples", ripples<false>}};
const WallsDesigns slow_walls_designs{{"unmarks-cells", unmarks_cells}, {"seen-in-a-list", seen_in_a_list},
                                      {"path-by-value", path_by_value}, {"marked-on-leaving", ripples<true>}};
