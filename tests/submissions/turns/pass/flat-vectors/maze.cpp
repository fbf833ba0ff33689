#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "maze.hpp"

namespace cs427_527
{
    // up, right, down, left
    const std::array<int, 4> DR = {-1, 0, 1, 0};
    const std::array<int, 4> DC = {0, 1, 0, -1};
    const std::string TURN_LETTERS = "SRUL";
    const int UNSEEN = -2;
    const int OUTSIDE = -1;

    Maze::Maze(const std::vector<std::string>& input) : height(input.size()), width(input[0].size())
    {
        for (const auto& row : input)
            cells += row;
    }

    int Maze::encode(int row, int col, int dir) const
    {
        return (row * width + col) * 4 + dir;
    }

    std::string Maze::label(int row, int col) const
    {
        return "(" + std::to_string(row) + ", " + std::to_string(col) + ")";
    }

    std::vector<std::string> Maze::shortestPath() const
    {
        std::vector<int> pred(cells.size() * 4, UNSEEN);
        std::vector<int> order;
        auto visit = [&](int row, int col, int dir, int from) {
            if (row < 0 || row >= height || col < 0 || col >= width)
                return;
            int state = encode(row, col, dir);
            if (pred[state] == UNSEEN)
            {
                pred[state] = from;
                order.push_back(state);
            }
        };

        for (int c = 0; c < width; c++)
        {
            visit(0, c, 2, OUTSIDE);
            visit(height - 1, c, 0, OUTSIDE);
        }
        for (int r = 0; r < height; r++)
        {
            visit(r, 0, 1, OUTSIDE);
            visit(r, width - 1, 3, OUTSIDE);
        }

        std::vector<std::string> path;
        size_t head = 0;
        while (head < order.size())
        {
            int state = order[head++];
            char letter = cells[state / 4];
            if (letter == '*')
            {
                for (; pred[state] != OUTSIDE; state = pred[state])
                    path.push_back(label(state / 4 / width, state / 4 % width));
                int row = state / 4 / width, col = state / 4 % width;
                path.push_back(label(row, col));
                path.push_back(label(row - DR[state % 4], col - DC[state % 4]));
                break;
            }
            for (int turn = 0; turn < 4; turn++)
            {
                int dir = (state + turn) % 4;
                if (letter == '?' || letter == TURN_LETTERS[turn])
                    visit(state / 4 / width + DR[dir], state / 4 % width + DC[dir], dir, state);
            }
        }
        std::reverse(path.begin(), path.end());
        return path;
    }
}
