#pragma once

#include <vector>

#include "maze_parser.hpp"

class Maze
{
public:
    Maze(const std::vector<std::vector<bool>>& layout, Position source, Position target)
        : source(source), target(target), height(layout.size()), width(layout[0].size())
    {
        for (const auto& line : layout)
            flat.insert(flat.end(), line.begin(), line.end());
    }

    // true only the first time that it is asked about an open square
    bool claim(int y, int x)
    {
        if (y < 0 || y >= height || x < 0 || x >= width || !flat[y * width + x])
            return false;
        flat[y * width + x] = false;
        return true;
    }

    Position source, target;

private:
    int height, width;
    std::vector<bool> flat;
};

class MazeSolver
{
public:
    MazeSolver(Maze& maze) : _maze(maze) {}
    bool solve() { return solve_recursive(_maze.source.row, _maze.source.column); }
    const std::vector<Position>& path() const { return _path; }

private:
    bool solve_recursive(int y, int x)
    {
        if (!_maze.claim(y, x))
            return false;
        bool onPath = Position{y, x} == _maze.target;
        for (int sign : {1, -1})
            if (!onPath)
                onPath = solve_recursive(y + sign, x) or solve_recursive(y, x + sign);
        if (onPath)
            _path.push_back({y, x});
        return onPath;
    }

    Maze& _maze;
    std::vector<Position> _path;
};
