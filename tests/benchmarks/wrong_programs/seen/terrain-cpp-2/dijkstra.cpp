#include <climits>
#include <iostream>
#include <map>
#include <queue>
#include <vector>
using namespace std;

typedef pair<long, int> Entry;

void printPath(const vector<int>& prev, int v, int cols) {
  vector<int> st;
  for (; v != -1; v = prev[v]) st.push_back(v);
  for (int i = st.size() - 1; i >= 0; i--) cout << st[i] / cols << " " << st[i] % cols << "\n";
}

int main() {
  int tiles, rows, cols;
  map<char, int> price;
  cin >> tiles;
  while (tiles--) {
    char t;
    int p;
    cin >> t >> p;
    price[t] = p;
  }
  cin >> rows >> cols;
  vector<char> land(rows * cols);
  for (char& t : land) cin >> t;
  int r1, c1, r2, c2;
  cin >> r1 >> c1 >> r2 >> c2;
  int src = r1 * cols + c1, dst = r2 * cols + c2;

  vector<long> dist(land.size(), LONG_MAX);
  vector<int> prev(land.size(), -1);
  priority_queue<Entry, vector<Entry>, greater<Entry>> pq;
  dist[src] = 0;
  pq.push({0, src});
  while (!pq.empty()) {
    Entry top = pq.top();
    pq.pop();
    int u = top.second;
    if (u == dst) break;
    if (top.first > dist[u]) continue;
    vector<int> next;
    if (u >= cols) next.push_back(u - cols);
    if (u + cols < rows * cols) next.push_back(u + cols);
    if (u % cols != 0) next.push_back(u - 1);
    if (u + 1 < rows * cols) next.push_back(u + 1);
    for (int v : next) {
      long alt = dist[u] + price[land[u]];
      if (alt < dist[v]) {
        dist[v] = alt;
        prev[v] = u;
        pq.push({alt, v});
      }
    }
  }
  cout << dist[dst] << "\n";
  printPath(prev, dst, cols);
  return 0;
}
