#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int N = 1005;
char g[N][N];
bool vis[N][N];
int how[N][N];
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
string name = "UDLR";

int main() {
  int n, m, sx = 0, sy = 0;
  cin >> n >> m;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      cin >> g[i][j];
      if (g[i][j] == 'A') sx = i, sy = j;
    }
  queue<pair<int, int>> q;
  q.push({sx, sy});
  while (q.size()) {
    int x = q.front().first, y = q.front().second;
    q.pop();
    vis[x][y] = true;
    if (g[x][y] == 'B') {
      string s;
      while (x != sx || y != sy) {
        int k = how[x][y];
        s += name[k];
        x -= dx[k];
        y -= dy[k];
      }
      reverse(s.begin(), s.end());
      cout << "YES\n" << s.size() << "\n" << s << "\n";
      return 0;
    }
    for (int k = 0; k < 4; k++) {
      int a = x + dx[k], b = y + dy[k];
      if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == '#' || vis[a][b]) continue;
      how[a][b] = k;
      q.push({a, b});
    }
  }
  cout << "NO\n";
}
