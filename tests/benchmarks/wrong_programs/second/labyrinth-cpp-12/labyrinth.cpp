#include <bits/stdc++.h>
using namespace std;

int n, m;
char g[105][105];
char how[105][105];
int dist[105][105];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
string letters = "DURL";

int main() {
  cin >> n >> m;
  int sx = 0, sy = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      cin >> g[i][j];
      dist[i][j] = -1;
      if (g[i][j] == 'A') sx = i, sy = j;
    }
  deque<pair<int, int>> q;
  q.push_back({sx, sy});
  dist[sx][sy] = 0;
  while (!q.empty()) {
    int x = q.front().first, y = q.front().second;
    q.pop_front();
    if (g[x][y] == 'B') {
      cout << "YES\n" << dist[x][y] << "\n";
      string s;
      while (x != sx || y != sy) {
        int k = how[x][y];
        s += letters[k];
        x -= dx[k];
        y -= dy[k];
      }
      cout << s << "\n";
      return 0;
    }
    for (int k = 0; k < 4; k++) {
      int a = x + dx[k], b = y + dy[k];
      if (a < 0 || b < 0 || a >= n || b >= m) continue;
      if (g[a][b] == '#' || dist[a][b] != -1) continue;
      dist[a][b] = dist[x][y] + 1;
      how[a][b] = k;
      q.push_back({a, b});
    }
  }
  cout << "NO\n";
}
