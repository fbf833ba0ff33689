#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Location {
  int row;
  int col;
};

int rows, cols;
vector<string> maze;
Location start, finish;

bool readMaze() {
  if (!(cin >> rows >> cols) || rows < 1 || cols < 1) return false;
  string line;
  while (cin >> line) maze.push_back(line);
  if ((int)maze.size() != rows) return false;
  int numS = 0, numF = 0;
  for (int i = 0; i < rows; i++) {
    if ((int)maze[i].size() != cols) return false;
    for (int j = 0; j < cols; j++) {
      if (maze[i][j] == 'S') {
        numS++;
        start = {i, j};
      } else if (maze[i][j] == 'F') {
        numF++;
        finish = {i, j};
      } else if (maze[i][j] != '.' && maze[i][j] != '#')
        return false;
    }
  }
  return numS == 1 && numF == 1;
}

int main() {
  if (!readMaze()) {
    cout << "Invalid maze." << endl;
    return 0;
  }
  vector<vector<Location>> pred(rows, vector<Location>(cols, Location{-1, -1}));
  queue<Location> q;
  q.push(start);
  pred[start.row][start.col] = start;
  while (!q.empty()) {
    Location at = q.front();
    q.pop();
    Location around[4] = {
        {at.row - 1, at.col}, {at.row, at.col - 1}, {at.row + 1, at.col}, {at.row, at.col + 1}};
    for (Location n : around) {
      if (n.row < 0 || n.row >= rows || n.col < 0 || n.col >= cols) continue;
      if (maze[n.row][n.col] == '#' || pred[n.row][n.col].row != -1) continue;
      pred[n.row][n.col] = at;
      q.push(n);
    }
  }
  Location p = pred[finish.row][finish.col];
  if (p.row == -1) {
    cout << "No path could be found!" << endl;
    return 0;
  }
  while (maze[p.row][p.col] != 'S') {
    maze[p.row][p.col] = '*';
    p.row = pred[p.row][p.col].row;
    p.col = pred[p.row][p.col].col;
  }
  cout << rows << " " << cols << endl;
  for (int i = 0; i < rows; i++) cout << maze[i] << endl;
  return 0;
}
