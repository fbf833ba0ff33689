#pragma once

#include <forward_list>
#include <unordered_set>
#include <vector>

#include "maze_parser.hpp"

class Maze {
 public:
  Maze(const std::vector<std::vector<bool>>& table, Position origin, Position goal)
      : origin(origin), goal(goal), table_(table) {}
  bool Walkable(Position p) const {
    return p.row >= 0 && p.column >= 0 && p.row < static_cast<int>(table_.size()) &&
           p.column < static_cast<int>(table_[p.row].size()) && table_[p.row][p.column];
  }
  Position origin;
  Position goal;

 private:
  std::vector<std::vector<bool>> table_;
};

class MazeSolver {
 public:
  explicit MazeSolver(const Maze& maze) : maze_(maze) {}
  bool solve() { return solve_recursive(maze_.origin); }
  const std::forward_list<Position>& path() const { return moves_; }

 private:
  bool solve_recursive(Position p) {
    if (p == maze_.goal) return true;
    if (!seen_.insert(p.row * 1000000LL + p.column).second) return false;
    for (int k = 0; k < 4; ++k) {
      Position q = p;
      (k < 2 ? q.row : q.column) += k % 2 ? 1 : -1;
      if (maze_.Walkable(q) && solve_recursive(q)) {
        moves_.push_front(q);
        return true;
      }
    }
    return false;
  }

  const Maze& maze_;
  std::unordered_set<long long> seen_;
  std::forward_list<Position> moves_;
};
