#ifndef MAZE_HPP_INCLUDED
#define MAZE_HPP_INCLUDED

#include <cstdint>
#include <deque>
#include <iostream>
#include <string>
#include <vector>

namespace cs427_527 {

// Packed small, to save memory on the big tests.
struct Pos {
    int8_t row, col;
    int8_t stepRow, stepCol;
    int32_t origin;
};

inline std::ostream& operator<<(std::ostream& stream, const Pos& pos) {
    return stream << '(' << int(pos.row) << ", " << int(pos.col) << ')';
}

class Maze {
    const std::vector<std::string>& field;
    std::vector<Pos> all;
    std::vector<uint16_t> flags;

    void add(int row, int col, int stepRow, int stepCol, int origin) {
        all.push_back({int8_t(row), int8_t(col), int8_t(stepRow), int8_t(stepCol), origin});
    }

public:
    Maze(const std::vector<std::string>& field) : field(field), flags(field.size() * field[0].size()) {}

    std::deque<Pos> shortestPath() {
        const int rowCount = field.size(), colCount = field[0].size();
        for (int k = 0; k < colCount; k++) add(-1, k, 1, 0, -1), add(rowCount, k, -1, 0, -1);
        for (int k = 0; k < rowCount; k++) add(k, -1, 0, 1, -1), add(k, colCount, 0, -1, -1);

        for (int32_t index = 0; index < int32_t(all.size()); index++) {
            const int v = all[index].stepRow, h = all[index].stepCol;
            const int row = all[index].row + v, col = all[index].col + h;
            if (!(0 <= row && row < rowCount && 0 <= col && col < colCount)) continue;
            uint16_t& seen = flags[row * colCount + col];
            const uint16_t before = seen;
            seen |= 1 << (v * 3 + h + 4);
            if (seen == before) continue;

            const std::string options = field[row][col] == '?' ? "SLRU" : field[row].substr(col, 1);
            for (char option : options) {
                if (option == 'S') add(row, col, v, h, index);
                else if (option == 'L') add(row, col, -h, v, index);
                else if (option == 'R') add(row, col, h, -v, index);
                else if (option == 'U') add(row, col, -v, -h, index);
                else if (option == '*') {
                    add(row, col, 0, 0, index);
                    std::deque<Pos> path{all.back()};
                    while (path[0].origin != -1) path.push_front(all[path[0].origin]);
                    return path;
                }
            }
        }
        return {};
    }
};

}

#endif
