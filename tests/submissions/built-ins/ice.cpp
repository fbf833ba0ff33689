#include <cstdio>
#include <deque>
#include <fstream>
#include <map>
#include <string>
#include <vector>
using namespace std;

typedef pair<int, int> Point;  // x, y
struct Way { const char* name; int dx, dy; };
const Way ways[] = {{"left", -1, 0}, {"right", 1, 0}, {"up", 0, -1}, {"down", 0, 1}};
vector<string> ice;

bool isFree(int x, int y) {
    return y >= 0 && y < (int)ice.size() && x >= 0 && x < (int)ice[y].size() && ice[y][x] != '0';
}

int main(int, char** argv) {
    ifstream in(argv[1]);
    Point start;
    for (string line; in >> line; ice.push_back(line))
        if (line.find('S') != string::npos) start = {line.find('S'), ice.size()};
    map<Point, pair<Point, const char*>> parent{{start, {start, ""}}};
    for (deque<Point> open{start}; !open.empty(); open.pop_front()) {
        Point p = open.front();
        if (ice[p.second][p.first] == 'F') {
            deque<Point> path;
            for (; p != start; p = parent[p].first) path.push_front(p);
            int n = 1;
            printf("%d. Start at (%d,%d)\n", n++, start.first + 1, start.second + 1);
            for (Point q : path) printf("%d. Move %s to (%d,%d)\n", n++, parent[q].second, q.first + 1, q.second + 1);
            printf("%d. Done!\n", n);
            return 0;
        }
        for (Way w : ways) {
            auto [x, y] = p;
            while (isFree(x + w.dx, y + w.dy) && ice[y][x] != 'F') x += w.dx, y += w.dy;
            if (parent.insert({{x, y}, {p, w.name}}).second) open.push_back({x, y});
        }
    }
}
