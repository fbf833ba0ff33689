#include <cstdio>
#include <cstring>
#include <queue>

struct Node {
  int l, r, c, time;
};

char cave[32][32][32];
bool visited[32][32][32];
int L, R, C;
const int moves[6][3] = {{0, 0, 1}, {0, 0, -1}, {0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}};

// minutes needed to get out, or -1
int escape(Node start) {
  std::queue<Node> q;
  memset(visited, 0, sizeof(visited));
  visited[start.l][start.r][start.c] = true;
  q.push(start);
  while (!q.empty()) {
    Node cur = q.front();
    q.pop();
    if (cave[cur.l][cur.r][cur.c] == 'E') return cur.time;
    for (int i = 0; i < 6; i++) {
      Node n = {cur.l + moves[i][0], cur.r + moves[i][1], cur.c + moves[i][2], cur.time + 1};
      if (n.l < 0 || n.r < 0 || n.c < 0) continue;
      if (n.l >= L || n.r >= R || n.c >= C) continue;
      if (visited[n.l][n.r][n.c] || cave[n.l][n.r][n.c] == '#') continue;
      visited[n.l][n.r][n.c] = true;
      q.push(n);
    }
  }
  return -1;
}

int main() {
  while (scanf("%d %d %d", &L, &C, &R) == 3 && L != 0) {
    Node start = {0, 0, 0, 0};
    for (int l = 0; l < L; l++)
      for (int r = 0; r < R; r++) {
        scanf("%s", cave[l][r]);
        for (int c = 0; c < C; c++)
          if (cave[l][r][c] == 'S') start = {l, r, c, 0};
      }
    int t = escape(start);
    if (t < 0)
      printf("Trapped!\n");
    else
      printf("Escaped in %d minute(s).\n", t);
  }
  return 0;
}
