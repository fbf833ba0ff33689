#ifndef MAZE_DOT_HPP
#define MAZE_DOT_HPP

#include <iostream>
#include <list>
#include <string>
#include <vector>

namespace cs427_527 {
  class Location {
    public:
      int y, x;
      char heading;
      const Location *before;

      Location ahead(char way) const {
        return {y + (way == 's') - (way == 'n'), x + (way == 'e') - (way == 'w'), way, this};
      }
  };

  inline std::ostream &operator<<(std::ostream &os, const Location &l) {
    os << "(" << l.y << "," << l.x << ")";
    return os;
  }

  class Maze {
    public:
      Maze(std::vector<std::string> text) : text(text), entered(text.size() * text[0].size()) {}

      std::list<Location> shortestPath() {
        int h = text.size(), w = text[0].size();
        std::list<Location> work, path;
        for (int y = 0; y < h; y++) { work.push_back({y, -1, 'e', NULL}); work.push_back({y, w, 'w', NULL}); }
        for (int x = 0; x < w; x++) { work.push_back({-1, x, 's', NULL}); work.push_back({h, x, 'n', NULL}); }

        for (const Location &l : work) {
          char tile = l.before == NULL ? 'S' : text[l.y][l.x];
          if (tile == '*') {
            for (auto p = &l; p != NULL; p = p->before) path.push_front(*p);
            return path;
          }
          for (char way : exits(tile, l.heading)) {
            Location n = l.ahead(way);
            if (n.y < 0 || n.y >= h || n.x < 0 || n.x >= w) continue;
            if (entered[n.y * w + n.x].find(way) != std::string::npos) continue;
            entered[n.y * w + n.x] += way;
            work.push_back(n);
          }
        }
        return path;
      }

    private:
      static std::string exits(char tile, char heading) {
        std::string ring = "neswnes";
        ring = ring.substr(ring.find(heading), 4);
        if (tile == '?') return ring;
        if (tile == 'X') return "";
        return ring.substr(std::string("SRUL").find(tile), 1);
      }

      std::vector<std::string> text;
      std::vector<std::string> entered;
  };
}

#endif
