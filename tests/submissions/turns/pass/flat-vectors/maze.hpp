#ifndef __MAZE_HPP__
#define __MAZE_HPP__

#include <string>
#include <vector>

namespace cs427_527
{
    class Maze
    {
    public:
        Maze(const std::vector<std::string>& input);
        std::vector<std::string> shortestPath() const;

    private:
        // a state is (row * width + col) * 4 + direction
        int encode(int row, int col, int dir) const;
        std::string label(int row, int col) const;

        int height;
        int width;
        std::string cells;
    };
}

#endif
