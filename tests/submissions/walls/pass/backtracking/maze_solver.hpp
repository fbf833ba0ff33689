#ifndef MAZE_SOLVER_HPP
#define MAZE_SOLVER_HPP

#include <vector>
#include "maze_parser.hpp"

class Maze {
public:
    Maze(const std::vector<std::vector<bool>>& grid, Position start, Position finish);
    bool isWall(int row, int col) const;
    void block(int row, int col);
    Position getStart() const { return start; }
    Position getFinish() const { return finish; }

private:
    std::vector<std::vector<bool>> grid;
    Position start, finish;
};

class MazeSolver {
public:
    MazeSolver(const Maze& m) : maze(m) {}
    bool solve();
    std::vector<Position> path() const { return steps; }

private:
    bool solve_recursive(int row, int col);
    Maze maze;  // our own copy, in which visited cells are turned into walls
    std::vector<Position> steps;
};

#endif
