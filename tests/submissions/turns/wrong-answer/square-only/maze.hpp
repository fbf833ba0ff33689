#ifndef MAZE_INCLUDED
#define MAZE_INCLUDED
#include <algorithm>
#include <list>
#include <string>
#include <vector>

namespace cs427_527 {

class Maze {
 public:
  Maze(const std::vector<std::string>& t) : t(t), n(std::min(t.size(), t[0].size())), back(4 * n * n, NONE) {}

  std::list<std::string> shortestPath() {
    std::vector<int> level;
    for (int k = 0; k < n; k++) {
      mark(n - 1, k, 0, EDGE, level);
      mark(k, 0, 1, EDGE, level);
      mark(0, k, 2, EDGE, level);
      mark(k, n - 1, 3, EDGE, level);
    }
    while (!level.empty()) {
      std::vector<int> below;
      for (int id : level) {
        int d = id / (n * n), r = id / n % n, c = id % n;
        if (t[r][c] == '*') return unwind(id);
        for (char name : std::string("SRUL")) {
          if (t[r][c] == name || t[r][c] == '?') mark(r + down(d), c + across(d), d, id, below);
          d = d == 3 ? 0 : d + 1;
        }
      }
      level.swap(below);
    }
    return {};
  }

 private:
  enum { NONE = -1, EDGE = -2 };
  static int down(int d) { return d % 2 ? 0 : d - 1; }
  static int across(int d) { return d % 2 ? 2 - d : 0; }

  void mark(int r, int c, int d, int source, std::vector<int>& into) {
    int id = (d * n + r) * n + c;
    if (std::min(r, c) < 0 || std::max(r, c) >= n || back[id] != NONE) return;
    back[id] = source;
    into.push_back(id);
  }

  std::list<std::string> unwind(int id) {
    std::list<std::string> out;
    int r = id / n % n, c = id % n;
    auto say = [&] { out.push_front("(" + std::to_string(r) + ", " + std::to_string(c) + ")"); };
    for (say(); id != EDGE; id = back[id]) {
      r -= down(id / (n * n));
      c -= across(id / (n * n));
      say();
    }
    return out;
  }

  std::vector<std::string> t;
  int n;  // side length
  std::vector<int> back;
};

}
#endif
