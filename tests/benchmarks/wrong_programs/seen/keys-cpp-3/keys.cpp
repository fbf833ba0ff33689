#include <cstdio>
#include <cstring>
#include <queue>

struct node {
  int r, c, keys, steps;
};

char maze[110][110];
bool seen[110][110][16];
int R, C;

int colour(char ch, const char* set) {
  for (int i = 0; i < 4; i++)
    if (set[i] == ch) return i;
  return -1;
}

int bfs(int sr, int sc) {
  static const int mv[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  std::queue<node> q;
  memset(seen, 0, sizeof seen);
  q.push({sr, sc, 0, 0});
  seen[sr][sc][0] = true;
  while (!q.empty()) {
    node cur = q.front();
    q.pop();
    if (maze[cur.r][cur.c] == 'X') return cur.steps;
    int keys;
    for (int i = 0; i < 4; i++) {
      keys = cur.keys;
      int r = cur.r + mv[i][0], c = cur.c + mv[i][1];
      if (r < 0 || r >= R || c < 0 || c >= C || maze[r][c] == '#') continue;
      int door = colour(maze[r][c], "BYRG");
      if (door >= 0 && !(keys & (1 << door))) continue;
      int key = colour(maze[r][c], "bygr");
      if (key >= 0) keys |= 1 << key;
      if (seen[r][c][keys]) continue;
      seen[r][c][keys] = true;
      q.push({r, c, keys, cur.steps + 1});
    }
  }
  return -1;
}

int main() {
  while (scanf("%d %d", &R, &C) == 2 && R) {
    int sr = 0, sc = 0;
    for (int i = 0; i < R; i++) {
      scanf("%s", maze[i]);
      char* p = strchr(maze[i], '*');
      if (p) {
        sr = i;
        sc = p - maze[i];
      }
    }
    int ans = bfs(sr, sc);
    if (ans < 0)
      printf("The poor student is trapped.\n");
    else
      printf("Escape possible in %d steps.\n", ans);
  }
  return 0;
}
