#ifndef SOLVER_H
#define SOLVER_H
#include <vector>
#include "maze_parser.hpp"

using std::vector;

class Maze {
  public:
    vector<vector<bool>> free;
    Position begin, end;
    Maze(vector<vector<bool>> f, Position b, Position e) { free = f; begin = b; end = e; }
};

class MazeSolver {
  public:
    MazeSolver(Maze m) : maze(m) {}
    bool solve() { return solve_recursive(maze.begin); }
    vector<Position> path() { return trail; }

  private:
    bool solve_recursive(Position p) {
        int numRows = maze.free.size(), numCols = maze.free[0].size();
        if (p.row < 0 || p.column < 0 || p.row >= numRows || p.column >= numCols || !maze.free[p.row][p.column]) {
            return false;
        }
        maze.free[p.row][p.column] = false;
        trail.push_back(p);
        return p == maze.end || solve_recursive({p.row - 1, p.column}) || solve_recursive({p.row, p.column + 1}) ||
               solve_recursive({p.row + 1, p.column}) || solve_recursive({p.row, p.column - 1});
    }

    Maze maze;
    vector<Position> trail;
};
#endif
