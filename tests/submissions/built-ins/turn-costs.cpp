#include <array>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;

const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};  // east, south, west, north

int main() {
    vector<string> g;
    for (string s; getline(cin, s);) g.push_back(s);
    using Item = array<int, 4>;  // score, row, column, heading
    priority_queue<Item, vector<Item>, greater<Item>> pq;
    for (int r = 0; r < (int)g.size(); r++)
        for (int c = 0; c < (int)g[r].size(); c++)
            if (g[r][c] == 'S') pq.push({0, r, c, 0});
    set<array<int, 3>> done;
    while (!pq.empty()) {
        auto [score, r, c, h] = pq.top();
        pq.pop();
        if (!done.insert({r, c, h}).second) continue;
        if (g[r][c] == 'E') {
            cout << score << endl;
            break;
        }
        for (int turn : {0, 1, 2, 3}) {
            int d = (h + turn) % 4, quarters = turn == 3 ? 1 : turn;
            if (g[r + dr[d]][c + dc[d]] != '#') pq.push({score + 1 + 1000 * quarters, r + dr[d], c + dc[d], d});
        }
    }
}
