#pragma once

#include <deque>
#include <set>
#include <string>
#include <vector>

namespace cs427_527 {

class Maze {
public:
    using Route = std::deque<std::string>;

    Maze(const std::vector<std::string>& plan) : plan(plan), lastRow(plan.size() - 1), lastCol(plan[0].size() - 1) {}

    // BFS finds shortest paths, so the first path that it finds is the answer
    Route shortestPath() {
        Route route;
        for (int c = 0; c <= lastCol && route.empty(); c++) route = bfs(-1, c, 1, 0);
        for (int r = 0; r <= lastRow && route.empty(); r++) route = bfs(r, lastCol + 1, 0, -1);
        for (int c = 0; c <= lastCol && route.empty(); c++) route = bfs(lastRow + 1, c, -1, 0);
        for (int r = 0; r <= lastRow && route.empty(); r++) route = bfs(r, -1, 0, 1);
        return route;
    }

private:
    struct Item { int r, c, dr, dc, up; };

    static std::string show(int r, int c) { return "(" + std::to_string(r) + ", " + std::to_string(c) + ")"; }

    Route bfs(int startRow, int startCol, int startDr, int startDc) {
        std::deque<Item> items{{startRow, startCol, startDr, startDc, -1}};
        for (int at = 0; at != int(items.size()); at++) {
            auto [r, c, dr, dc, up] = items[at];
            r += dr;
            c += dc;
            if (r < 0 || r > lastRow || c < 0 || c > lastCol) continue;
            if (!failed.insert((r * (lastCol + 1L) + c) * 9 + dr * 3 + dc).second) continue;
            auto is = [here = plan[r][c]](char what) { return here == what || here == '?'; };
            if (plan[r][c] == '*') {
                Route route{show(r, c)};
                for (up = at; up > -1; up = items[up].up) route.push_front(show(items[up].r, items[up].c));
                return route;
            }
            if (is('S')) items.push_back({r, c, dr, dc, at});
            if (is('R')) items.push_back({r, c, dc, -dr, at});
            if (is('U')) items.push_back({r, c, -dr, -dc, at});
            if (is('L')) items.push_back({r, c, -dc, dr, at});
        }
        return {};
    }

    std::vector<std::string> plan;
    int lastRow, lastCol;
    std::set<long> failed;  // no need to try these again from another entrance
};

}
