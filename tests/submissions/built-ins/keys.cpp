#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct State { int r, c, keys, steps; };
char grid[105][105];
bool seen[105][105][16];
const char *keyNames = "byrg", *doorNames = "BYRG";
const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int escape(int R, int C) {
    memset(seen, 0, sizeof seen);
    queue<State> q;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            if (grid[r][c] == '*') q.push({r, c, 0, 0});
    for (; !q.empty(); q.pop()) {
        State s = q.front();
        if (grid[s.r][s.c] == 'X') return s.steps;
        for (int d = 0; d < 4; d++) {
            int r = s.r + dr[d], c = s.c + dc[d], keys = s.keys;
            if (r < 0 || r >= R || c < 0 || c >= C || grid[r][c] == '#') continue;
            const char *key = strchr(keyNames, grid[r][c]), *door = strchr(doorNames, grid[r][c]);
            if (key) keys |= 1 << (key - keyNames);
            if (door && !(keys >> (door - doorNames) & 1)) continue;
            bool& known = seen[r][c][keys];
            if (!known) q.push({r, c, keys, s.steps + 1});
            known = true;
        }
    }
    return -1;
}

int main() {
    int R, C;
    while (scanf("%d %d", &R, &C) == 2 && R > 0) {
        for (int r = 0; r < R; r++) scanf("%s", grid[r]);
        int steps = escape(R, C);
        if (steps < 0) puts("The poor student is trapped!");
        else printf("Escape possible in %d steps.\n", steps);
    }
}
