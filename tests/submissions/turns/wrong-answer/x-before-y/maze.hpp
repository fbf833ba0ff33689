#ifndef _MAZE_
#define _MAZE_

#include <iostream>
#include <list>
#include <string>
#include <vector>

namespace cs427_527 {
    struct Vec {
        int x, y;
        Vec operator+(Vec o) const { return {x + o.x, y + o.y}; }
        friend std::ostream &operator<<(std::ostream &out, Vec v) { return out << "(" << v.x << ", " << v.y << ")"; }
    };

    class Maze {
      public:
        Maze(std::vector<std::string> &data) : data(data), size{(int)data[0].size(), (int)data.size()} {}

        std::list<Vec> shortestPath() {
            const std::vector<Vec> unit = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};  // clockwise on the screen
            struct Link { Vec pos; int dir; Link *prev; };
            std::list<Link> links;
            for (int x = 0; x < size.x; x++) links.insert(links.end(), {{{x, -1}, 1, nullptr}, {{x, size.y}, 3, nullptr}});
            for (int y = 0; y < size.y; y++) links.insert(links.end(), {{{-1, y}, 0, nullptr}, {{size.x, y}, 2, nullptr}});

            std::vector<std::string> mask(size.y, std::string(size.x, '\0'));
            std::list<Vec> result;
            for (Link &link : links) {
                char op = link.prev ? data[link.pos.y][link.pos.x] : 'S';
                if (op == '*') {
                    for (Link *l = &link; l != nullptr; l = l->prev) result.push_front(l->pos);
                    break;
                }
                for (int k = 0; k < 4; k++) {
                    int dir = (link.dir + k) & 3;
                    Vec p = link.pos + unit[dir];
                    if (op != '?' && op != "SRUL"[k]) continue;
                    if (p.x < 0 || p.y < 0 || p.x >= size.x || p.y >= size.y || mask[p.y][p.x] >> dir & 1) continue;
                    mask[p.y][p.x] |= 1 << dir;
                    links.push_back({p, dir, &link});
                }
            }
            return result;
        }

      private:
        std::vector<std::string> data;
        Vec size;
    };
}

#endif
