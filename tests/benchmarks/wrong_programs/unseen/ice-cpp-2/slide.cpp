#include <fstream>
#include <iostream>
#include <string>
#include <vector>

struct Stop {
  int x, y, parent;
  std::string dir;
};
std::vector<std::string> rink;
std::vector<Stop> stops;

bool blocked(int x, int y) {
  return y < 0 || y >= (int)rink.size() || x < 0 || x >= (int)rink[y].size() ||
         (rink[y][x] != '.' && rink[y][x] != 'F');
}

int report(int i) {
  const Stop& s = stops[i];
  int n = s.parent < 0 ? 1 : report(s.parent) + 1;
  std::cout << n << (s.parent < 0 ? ". Start at (" : ". Move " + s.dir + " to (");
  std::cout << s.x + 1 << "," << s.y + 1 << ")\n";
  return n;
}

int main(int, char* argv[]) {
  std::ifstream in(argv[1]);
  for (std::string line; in >> line;) {
    if (line.find('S') != std::string::npos) stops.push_back({(int)line.find('S'), (int)rink.size(), -1, ""});
    rink.push_back(line);
  }
  std::vector<std::vector<bool>> been(rink.size(), std::vector<bool>(rink[0].size()));
  been[stops[0].y][stops[0].x] = true;
  const std::string names[] = {"left", "right", "up", "down"};
  const int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};
  for (int head = 0; head < (int)stops.size(); head++) {
    if (rink[stops[head].y][stops[head].x] == 'F') {
      int n = report(head);
      std::cout << n + 1 << ". Done!\n";
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int x = stops[head].x, y = stops[head].y;
      while (!blocked(x + dx[d], y + dy[d])) {
        x += dx[d];
        y += dy[d];
        if (rink[y][x] == 'F') break;
      }
      if (!been[y][x]) {
        been[y][x] = true;
        stops.push_back({x, y, head, names[d]});
      }
    }
  }
  std::cout << "No solution\n";
  return 0;
}
