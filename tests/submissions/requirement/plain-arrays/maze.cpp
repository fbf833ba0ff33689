#include <algorithm>
#include <cstdio>
#include "maze.hpp"

static const int dRow[4] = {0, 1, 0, -1};
static const int dCol[4] = {1, 0, -1, 0};

static std::string show(int row, int col) {
    char buffer[32];
    snprintf(buffer, sizeof buffer, "(%d, %d)", row, col);
    return buffer;
}

// steps from (row, col) in direction dir, if that is new
void cs427_527::Maze::add(int row, int col, int dir, int back) {
    row += dRow[dir];
    col += dCol[dir];
    if ((unsigned) row >= m.size() || (unsigned) col >= m[0].size()) return;
    bool &flag = used[(row * m[0].size() + col) * 4 + dir];
    if (!flag) queue[count++] = Entry{row, col, dir, back};
    flag = true;
}

std::vector<std::string> cs427_527::Maze::shortestPath() {
    int H = m.size(), W = m[0].size();
    queue = new Entry[H * W * 4];
    used = new bool[H * W * 4]();
    count = 0;
    for (int i = 0; i < H; i++) { add(i, -1, 0, -1); add(i, W, 2, -1); }
    for (int j = 0; j < W; j++) { add(-1, j, 1, -1); add(H, j, 3, -1); }

    std::vector<std::string> out;
    for (int k = 0; k < count && out.empty(); k++) {
        Entry e = queue[k];
        char ch = m[e.row][e.col];
        for (int t = 0; t < 4; t++)
            if (ch == '?' || ch == "SRUL"[t]) add(e.row, e.col, (e.dir + t) % 4, k);
        if (ch == '*') {
            out.push_back(show(e.row, e.col));
            for (int b = k; b >= 0; b = queue[b].back)
                out.push_back(show(queue[b].row - dRow[queue[b].dir], queue[b].col - dCol[queue[b].dir]));
        }
    }
    delete[] queue;
    delete[] used;
    std::reverse(out.begin(), out.end());
    return out;
}
