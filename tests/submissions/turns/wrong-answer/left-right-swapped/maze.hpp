#ifndef MAZE_HPP
#define MAZE_HPP

#include <iostream>
#include <string>
#include <vector>

namespace cs427_527
{
    struct Coordinate
    {
        int row;
        int col;
    };

    std::ostream& operator<<(std::ostream& os, const Coordinate& c);

    class Maze
    {
    public:
        Maze(const std::vector<std::string>& input);
        std::vector<Coordinate> shortestPath() const;

    private:
        bool inBounds(Coordinate c) const;
        std::vector<std::string> maze;
        int width, height;
    };
}

#endif
