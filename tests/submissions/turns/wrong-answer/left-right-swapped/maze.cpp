#include <algorithm>
#include "maze.hpp"

namespace cs427_527
{
    struct Record
    {
        Coordinate place;
        Coordinate velocity;
        int parent;
    };

    // (x, y) rotated 90 degrees counterclockwise is (-y, x)
    Coordinate turnLeft(Coordinate v) { return {v.col, -v.row}; }
    Coordinate turnRight(Coordinate v) { return {-v.col, v.row}; }
    Coordinate turnAround(Coordinate v) { return {-v.row, -v.col}; }

    std::ostream& operator<<(std::ostream& os, const Coordinate& c)
    {
        return os << "(" << c.row << ", " << c.col << ")";
    }

    Maze::Maze(const std::vector<std::string>& input) : maze(input), width(input[0].size()), height(input.size()) {}

    bool Maze::inBounds(Coordinate c) const
    {
        return c.row >= 0 && c.row < height && c.col >= 0 && c.col < width;
    }

    std::vector<Coordinate> Maze::shortestPath() const
    {
        std::vector<Record> records;
        for (int r = 0; r < height; r++)
        {
            records.push_back({{r, -1}, {0, 1}, -1});
            records.push_back({{r, width}, {0, -1}, -1});
        }
        for (int c = 0; c < width; c++)
        {
            records.push_back({{-1, c}, {1, 0}, -1});
            records.push_back({{height, c}, {-1, 0}, -1});
        }

        std::vector<bool> visited(9 * width * height);
        std::vector<Coordinate> path;
        for (int i = 0; i < (int) records.size() && path.empty(); i++)
        {
            Coordinate v = records[i].velocity;
            Coordinate next = {records[i].place.row + v.row, records[i].place.col + v.col};
            int slot = 9 * (next.row * width + next.col) + 3 * (v.row + 1) + v.col + 1;
            if (!inBounds(next) || visited[slot])
            {
                continue;
            }
            visited[slot] = true;

            char type = maze[next.row][next.col];
            if (type == 'S' || type == '?') records.push_back({next, v, i});
            if (type == 'L' || type == '?') records.push_back({next, turnLeft(v), i});
            if (type == 'R' || type == '?') records.push_back({next, turnRight(v), i});
            if (type == 'U' || type == '?') records.push_back({next, turnAround(v), i});
            if (type == '*')
            {
                path.push_back(next);
                for (int j = i; j != -1; j = records[j].parent)
                {
                    path.push_back(records[j].place);
                }
            }
        }
        std::reverse(path.begin(), path.end());
        return path;
    }
}
