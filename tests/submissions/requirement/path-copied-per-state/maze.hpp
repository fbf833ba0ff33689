#ifndef MAZE_HPP
#define MAZE_HPP

#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace cs427_527 {

struct Point {
  int r;
  int c;
  Point(int r, int c) : r(r), c(c) {}
  Point(const Point& p) : r(p.r), c(p.c) {}
};

inline std::ostream& operator<<(std::ostream& s, const Point& p) {
  s << "(" << p.r << ", " << p.c << ")";
  return s;
}

typedef std::vector<Point> Path;

class Maze {
 public:
  Maze(std::vector<std::string> v) : grid(v), h(v.size()), w(v[0].size()), done(h * w * 9, false) {}

  // BFS over whole paths; the last two points of a path give its direction
  Path shortestPath() {
    for (int r = 0; r < h; r++) {
      extend({Point(r, -1)}, 0, 1);
      extend({Point(r, w)}, 0, -1);
    }
    for (int c = 0; c < w; c++) {
      extend({Point(-1, c)}, 1, 0);
      extend({Point(h, c)}, -1, 0);
    }
    while (paths.size() > 0) {
      Path p = paths.front();
      paths.pop();
      int dr = p.back().r - p[p.size() - 2].r;
      int dc = p.back().c - p[p.size() - 2].c;
      char x = grid[p.back().r][p.back().c];
      bool any = x == '?';
      if (x == '*') return p;
      if (any || x == 'S') extend(p, dr, dc);
      if (any || x == 'R') extend(p, dc, -dr);
      if (any || x == 'L') extend(p, -dc, dr);
      if (any || x == 'U') extend(p, -dr, -dc);
    }
    return Path();
  }

 private:
  void extend(Path p, int dr, int dc) {
    Point n(p.back().r + dr, p.back().c + dc);
    if (n.r < 0 || n.r == h || n.c < 0 || n.c == w) return;
    int key = (n.r * w + n.c) * 9 + dr * 3 + dc + 4;
    if (done[key]) return;
    done[key] = true;
    p.push_back(n);
    paths.push(p);
  }

  std::vector<std::string> grid;
  int h, w;
  std::vector<bool> done;
  std::queue<Path> paths;
};

}

#endif
