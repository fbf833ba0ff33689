#pragma once
#include <deque>
#include <list>
#include <ostream>
#include <string>
#include <vector>

namespace cs427_527 {
struct Point {
  int row, col;
};

inline std::ostream& operator<<(std::ostream& os, const Point& p) {
  return os << "(" << p.row << "," << p.col << ")";
}

class Maze {
  struct Node {
    Point at;
    int dr, dc, prev;
  };
  std::vector<std::string> board;
  int h, w;

  int key(const Node& n) const {
    int dir = n.dr == -1 ? 0 : n.dr == 1 ? 1 : n.dc == -1 ? 2 : 3;
    return (n.at.row * w + n.at.col) * 4 + dir;
  }

  // breadth first from the given positions outside the board
  std::list<Point> search(std::vector<Node> nodes) const {
    std::vector<bool> seen(h * w * 4);
    for (size_t i = 0; i < nodes.size(); i++) {
      Node n = nodes[i];
      char ch = n.prev < 0 ? 'S' : board[n.at.row][n.at.col];
      if (ch == '*') {
        std::list<Point> path;
        for (int j = i; j >= 0; j = nodes[j].prev) path.push_front(nodes[j].at);
        return path;
      }
      std::vector<Point> moves;
      if (ch == 'S' || ch == '?') moves.push_back({n.dr, n.dc});
      if (ch == 'L' || ch == '?') moves.push_back({-n.dc, n.dr});
      if (ch == 'R' || ch == '?') moves.push_back({n.dc, -n.dr});
      if (ch == 'U' || ch == '?') moves.push_back({-n.dr, -n.dc});
      for (Point m : moves) {
        Node next{{n.at.row + m.row, n.at.col + m.col}, m.row, m.col, (int)i};
        if (next.at.row < 0 || next.at.row >= h || next.at.col < 0 || next.at.col >= w) continue;
        if (seen[key(next)]) continue;
        seen[key(next)] = true;
        nodes.push_back(next);
      }
    }
    return {};
  }

 public:
  Maze(std::vector<std::string> in) : board(in), h(in.size()), w(in[0].size()) {}

  std::list<Point> shortestPath() const {
    std::vector<Node> starts;
    for (int i = 0; i < w; i++) starts.push_back({{-1, i}, 1, 0, -1});
    for (int i = 0; i < h; i++) starts.push_back({{i, w}, 0, -1, -1});
    for (int i = 0; i < w; i++) starts.push_back({{h, i}, -1, 0, -1});
    for (int i = 0; i < h; i++) starts.push_back({{i, -1}, 0, 1, -1});
    for (const Node& s : starts) {
      std::list<Point> p = search({s});
      if (!p.empty()) return p;
    }
    return {};
  }
};
}  // namespace cs427_527
