#ifndef MAZE
#define MAZE
#include <string>
#include <vector>

namespace cs427_527 {
struct Entry {
    int row, col, dir, back;
};

class Maze {
public:
    Maze(std::vector<std::string> m) : m(m) {}
    std::vector<std::string> shortestPath();

private:
    void add(int row, int col, int dir, int back);
    std::vector<std::string> m;
    Entry *queue;
    bool *used;
    int count;
};
}
#endif
