#pragma once
#include <algorithm>
#include <array>
#include <vector>
#include "maze_parser.hpp"

struct Maze {
  Maze(std::vector<std::vector<bool>> c, Position a, Position b) : cells(c), from(a), to(b) {}
  std::vector<std::vector<bool>> cells;
  Position from, to;
};

// Ripples spread out from the finish, one call each. On the way back out of the
// recursion the path takes one cell from every ripple.
class MazeSolver {
  Maze m;
  std::vector<Position> route;

  static std::array<Position, 4> around(Position p) {
    return {{{p.row, p.column + 1}, {p.row + 1, p.column}, {p.row, p.column - 1}, {p.row - 1, p.column}}};
  }

  bool take(Position p) {
    if (size_t(p.row) >= m.cells.size() || size_t(p.column) >= m.cells[0].size()) return false;
    bool wasFree = m.cells[p.row][p.column];
    m.cells[p.row][p.column] = false;
    return wasFree;
  }

  bool solve_recursive(const std::vector<Position> &ripple) {
    if (std::count(ripple.begin(), ripple.end(), m.from)) {
      route = {m.from};
      return true;
    }
    std::vector<Position> wider;
    for (Position p : ripple)
      for (Position q : around(p))
        if (take(q)) wider.push_back(q);
    if (wider.empty() || !solve_recursive(wider)) return false;
    auto near = around(route.back());
    route.push_back(*std::find_first_of(ripple.begin(), ripple.end(), near.begin(), near.end()));
    return true;
  }

public:
  explicit MazeSolver(const Maze &maze) : m(maze) {}
  bool solve() { return take(m.to) && solve_recursive({m.to}); }
  const std::vector<Position> &path() { return route; }
};
