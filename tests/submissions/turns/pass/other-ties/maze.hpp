// Works backwards: finds how far every (cell, heading) is from a goal, then walks
// downhill from the best entrance. The last of several equally good choices wins.
#ifndef MAZE_HPP_
#define MAZE_HPP_

#include <array>
#include <climits>
#include <deque>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

inline std::ostream& operator<<(std::ostream& out, const std::pair<int, int>& p) {
    return out << '(' << p.first << ", " << p.second << ')';
}

namespace cs427_527 {

class Maze {
public:
    using Path = std::vector<std::pair<int, int>>;

    explicit Maze(const std::vector<std::string>& text)
        : m_text(text), m_h(text.size()), m_w(text.front().size()),
          m_dist(m_h * m_w, {INT_MAX, INT_MAX, INT_MAX, INT_MAX}) {}

    Path shortestPath() {
        fillDistances();
        Pose best{0, 0, 0};
        int bestDist = INT_MAX;
        for (int r = 0; r < m_h; ++r)
            for (int c = 0; c < m_w; ++c)
                for (int d = 0; d < 4; ++d)
                    if (!valid(shift({r, c, d}, -1)) && dist({r, c, d}) <= bestDist) {
                        best = {r, c, d};
                        bestDist = dist(best);
                    }
        if (bestDist == INT_MAX) return {};

        Path path{{shift(best, -1).r, shift(best, -1).c}, {best.r, best.c}};
        while (dist(best) > 0) {
            Pose here = best;
            for (int d = 0; d < 4; ++d) {
                Pose there = shift({here.r, here.c, d}, 1);
                if (canLeave(here, d) && valid(there) && dist(there) == dist(here) - 1) best = there;
            }
            path.emplace_back(best.r, best.c);
        }
        return path;
    }

private:
    struct Pose { int r, c, d; };  // d: 0 east, 1 north, 2 west, 3 south

    static Pose shift(Pose p, int n) {
        return {p.r + n * ((p.d == 3) - (p.d == 1)), p.c + n * ((p.d == 0) - (p.d == 2)), p.d};
    }
    bool valid(Pose p) const { return 0 <= p.r && p.r < m_h && 0 <= p.c && p.c < m_w; }
    int& dist(Pose p) { return m_dist[p.r * m_w + p.c][p.d]; }
    bool canLeave(Pose p, int d) const {
        char mark = m_text[p.r][p.c];
        return mark == '?' || mark == "SLUR"[(d - p.d + 4) % 4];
    }

    void fillDistances() {
        std::deque<Pose> open;
        for (int i = 0; i < m_h * m_w * 4; ++i) {
            Pose p{i / 4 / m_w, i / 4 % m_w, i % 4};
            if (m_text[p.r][p.c] == '*') {
                dist(p) = 0;
                open.push_back(p);
            }
        }
        for (; !open.empty(); open.pop_front()) {
            Pose now = open.front();
            Pose before = shift(now, -1);
            if (!valid(before)) continue;
            for (before.d = 0; before.d < 4; ++before.d) {
                if (canLeave(before, now.d) && dist(before) == INT_MAX) {
                    dist(before) = dist(now) + 1;
                    open.push_back(before);
                }
            }
        }
    }

    std::vector<std::string> m_text;
    int m_h, m_w;
    std::vector<std::array<int, 4>> m_dist;
};

}  // namespace cs427_527

#endif
