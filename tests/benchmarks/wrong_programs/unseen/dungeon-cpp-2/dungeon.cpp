#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Room {
  int level, row, col, time;
};

class Dungeon {
 public:
  bool read() {
    if (!(cin >> L >> R >> C) || L == 0) return false;
    map.assign(L, vector<string>(R));
    for (int l = 0; l < L; l++)
      for (int r = 0; r < R; r++) {
        cin >> map[l][r];
        size_t pos = map[l][r].find('S');
        if (pos != string::npos) start = {l, r, (int)pos, 0};
      }
    return true;
  }

  int escape() {
    todo.clear();
    todo.push_back(start);
    while (!todo.empty()) {
      Room x = todo.front();
      todo.pop_front();
      if (x.level < 0 || x.level >= L || x.row < 0 || x.row >= R || x.col < 0 || x.col >= C) continue;
      char& ch = map[x.level][x.row][x.col];
      if (ch == 'E') return x.time;
      if (ch == '#') continue;
      ch = '#';
      todo.push_back({x.level, x.row - 1, x.col, x.time + 1});
      todo.push_back({x.level, x.row + 1, x.col, x.time + 1});
      todo.push_back({x.level, x.row, x.col - 1, x.time + 1});
      todo.push_back({x.level, x.row, x.col + 1, x.time + 1});
      todo.push_back({x.level + 1, x.row, x.col, x.time + 1});
      todo.push_back({x.level + 1, x.row, x.col, x.time + 1});
    }
    return -1;
  }

 private:
  int L, R, C;
  Room start;
  vector<vector<string>> map;
  deque<Room> todo;
};

int main() {
  Dungeon d;
  while (d.read()) {
    int t = d.escape();
    if (t == -1)
      cout << "Trapped!" << endl;
    else
      cout << "Escaped in " << t << " minute(s)." << endl;
  }
}
