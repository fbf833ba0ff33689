#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
string letters = "DURL";

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    for (auto& row : g) cin >> row;
    vector<vector<int>> how(n, vector<int>(m, -1));
    queue<pair<int, int>> q;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (g[r][c] == 'A') q.push({r, c}), how[r][c] = 4;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        if (g[r][c] == 'B') {
            string path;
            while (g[r][c] != 'A') {
                int d = how[r][c];
                path += letters[d];
                r -= dr[d], c -= dc[d];
            }
            reverse(path.begin(), path.end());
            cout << "YES\n" << path.size() << "\n" << path << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || x < 0 || y >= n || x >= m || g[y][x] == '#' || how[y][x] != -1) continue;
            how[y][x] = d;
            q.push({y, x});
        }
    }
    cout << "NO\n";
}
