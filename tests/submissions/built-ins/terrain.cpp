#include <algorithm>
#include <climits>
#include <iostream>
#include <map>
#include <set>
#include <vector>
using namespace std;

int main() {
    int tiles, rows, cols, sr, sc, er, ec;
    map<char, int> price;
    cin >> tiles;
    while (tiles--) {
        char name;
        cin >> name;
        cin >> price[name];
    }
    cin >> rows >> cols;
    vector<char> tile(rows * cols);
    for (char& t : tile) cin >> t;
    cin >> sr >> sc >> er >> ec;
    int start = sr * cols + sc, end = er * cols + ec;

    vector<int> dist(rows * cols, INT_MAX), from(rows * cols, -1);
    set<pair<int, int>> frontier{{0, start}};
    dist[start] = 0;
    while (!frontier.empty()) {
        int u = frontier.begin()->second;
        frontier.erase(frontier.begin());
        int r = u / cols, c = u % cols;
        for (auto [y, x] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
            if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
            int v = y * cols + x, total = dist[u] + price[tile[u]];
            if (total >= dist[v]) continue;
            frontier.erase({dist[v], v});
            dist[v] = total;
            from[v] = u;
            frontier.insert({total, v});
        }
    }
    vector<int> path;
    for (int v = end; v != -1; v = from[v]) path.push_back(v);
    reverse(path.begin(), path.end());
    cout << dist[end] << "\n";
    for (int v : path) cout << v / cols << " " << v % cols << "\n";
}
