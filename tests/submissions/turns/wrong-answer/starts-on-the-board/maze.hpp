#ifndef MAZE_HEADER
#define MAZE_HEADER

#include <algorithm>
#include <memory>
#include <queue>
#include <string>
#include <vector>

namespace cs427_527 {

enum Direction { NORTH, EAST, SOUTH, WEST };

struct Vertex {
    int row, col;
    Direction direction;
    bool discovered;
    Vertex* predecessor;
};

class Maze {
public:
    Maze(const std::vector<std::string>& lines) : lines_(lines), rows_(lines.size()), cols_(lines.at(0).size()) {
        for (int r = 0; r < rows_; ++r)
            for (int c = 0; c < cols_; ++c)
                for (Direction d : {NORTH, EAST, SOUTH, WEST}) vertices_.push_back({r, c, d, false, nullptr});
    }

    std::vector<std::string> shortestPath() {
        std::queue<Vertex*> bfs;
        for (Vertex& v : vertices_) {
            v.discovered = neighbor(v, Direction((v.direction + 2) % 4)) == nullptr;
            if (v.discovered) bfs.push(&v);
        }
        while (!bfs.empty() && symbol(*bfs.front()) != '*') {
            Vertex* u = bfs.front();
            bfs.pop();
            for (int quarter : quarters(symbol(*u))) {
                Vertex* v = neighbor(*u, Direction((u->direction + quarter) % 4));
                if (v && !v->discovered) {
                    v->discovered = true;
                    v->predecessor = u;
                    bfs.push(v);
                }
            }
        }
        std::vector<std::string> path;
        for (Vertex* v = bfs.empty() ? nullptr : bfs.front(); v; v = v->predecessor)
            path.push_back("(" + std::to_string(v->row) + ", " + std::to_string(v->col) + ")");
        return {path.rbegin(), path.rend()};
    }

private:
    static std::vector<int> quarters(char symbol) {
        if (symbol == '?') return {0, 1, 2, 3};
        if (symbol == 'X') return {};
        return {int(std::string("SRUL").find(symbol))};
    }

    char symbol(const Vertex& v) const { return lines_[v.row][v.col]; }

    Vertex* neighbor(const Vertex& v, Direction d) {
        int r = v.row + (d == SOUTH) - (d == NORTH);
        int c = v.col + (d == EAST) - (d == WEST);
        return r < 0 || r == rows_ || c < 0 || c == cols_ ? nullptr : &vertices_[4 * (cols_ * r + c) + d];
    }

    std::vector<std::string> lines_;
    int rows_, cols_;
    std::vector<Vertex> vertices_;
};

}

#endif
