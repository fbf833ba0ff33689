#include <array>
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

char cell[30][30][30];
int minutes[30][30][30];
int dz[] = {0, 0, 0, 0, 1, -1}, dy[] = {1, -1, 0, 0, 0, 0}, dx[] = {0, 0, 1, -1, 0, 0};

int main() {
    int L, R, C;
    while (cin >> L >> R >> C && L) {
        memset(minutes, 0, sizeof minutes);
        queue<array<int, 3>> q;
        for (int z = 0; z < L; z++)
            for (int y = 0; y < R; y++)
                for (int x = 0; x < C; x++) {
                    cin >> cell[z][y][x];
                    if (cell[z][y][x] == 'S') q.push({z, y, x});
                }
        int answer = -1;
        while (!q.empty() && answer < 0) {
            auto [z, y, x] = q.front();
            q.pop();
            if (cell[z][y][x] == 'E') answer = minutes[z][y][x];
            for (int d = 0; d < 6; d++) {
                int a = z + dz[d], b = y + dy[d], c = x + dx[d];
                if (a < 0 || a >= L || b < 0 || b >= R || c < 0 || c >= C) continue;
                if (cell[a][b][c] == '#' || cell[a][b][c] == 'S' || minutes[a][b][c]) continue;
                minutes[a][b][c] = minutes[z][y][x] + 1;
                q.push({a, b, c});
            }
        }
        if (answer < 0) cout << "Trapped!\n";
        else cout << "Escaped in " << answer << " minute(s).\n";
    }
}
