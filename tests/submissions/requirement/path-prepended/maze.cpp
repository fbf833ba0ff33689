#include <queue>
#include <tuple>
#include "maze.hpp"

using namespace std;
using cs427_527::Maze;

enum { UP, LEFT, DOWN, RIGHT };
int di(int dir) { return dir == UP ? -1 : dir == DOWN ? 1 : 0; }
int dj(int dir) { return dir == LEFT ? -1 : dir == RIGHT ? 1 : 0; }

Maze::Maze(const vector<string> &spec) {
    for (auto &line : spec) {
        tiles.push_back({});
        for (char k : line) tiles.back().push_back({k});
    }
}

bool Maze::has(int i, int j) const {
    return i > -1 and j > -1 and i < (int) tiles.size() and j < (int) tiles[i].size();
}

vector<string> Maze::backtrack(int i, int j, int dir) const {
    vector<string> steps;
    while (true) {
        steps.insert(steps.begin(), "(" + to_string(i) + ", " + to_string(j) + ")");
        if (not has(i, j)) return steps;
        int before = tiles[i][j].earlier[dir];
        i -= di(dir);
        j -= dj(dir);
        dir = before;
    }
}

vector<string> Maze::shortestPath() {
    int n = tiles.size(), m = tiles[0].size();
    queue<tuple<int, int, int, int>> moves;
    for (int i = 0; i < n; i++) moves.emplace(i, 0, RIGHT, RIGHT), moves.emplace(i, m - 1, LEFT, LEFT);
    for (int j = 0; j < m; j++) moves.emplace(0, j, DOWN, DOWN), moves.emplace(n - 1, j, UP, UP);

    for (; not moves.empty(); moves.pop()) {
        auto [i, j, dir, before] = moves.front();
        if (not has(i, j) or tiles[i][j].earlier[dir] != -1) continue;
        tiles[i][j].earlier[dir] = before;
        char kind = tiles[i][j].kind;
        if (kind == '*') return backtrack(i, j, dir);
        for (int next : {UP, LEFT, DOWN, RIGHT}) {
            if (kind == '?' or kind == "SLUR"[(next + 4 - dir) % 4]) moves.emplace(i + di(next), j + dj(next), next, dir);
        }
    }
    return {};
}
