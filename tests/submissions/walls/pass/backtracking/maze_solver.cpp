#include "maze_solver.hpp"

Maze::Maze(const std::vector<std::vector<bool>>& g, Position s, Position f) : grid(g), start(s), finish(f) {}

bool Maze::isWall(int row, int col) const {
    if (row < 0 || row >= (int)grid.size()) return true;
    if (col < 0 || col >= (int)grid[row].size()) return true;
    return !grid[row][col];
}

void Maze::block(int row, int col) {
    grid[row][col] = false;
}

bool MazeSolver::solve() {
    return solve_recursive(maze.getStart().row, maze.getStart().column);
}

bool MazeSolver::solve_recursive(int row, int col) {
    if (maze.isWall(row, col)) return false;
    maze.block(row, col);
    steps.push_back({row, col});
    if (steps.back() == maze.getFinish()) return true;

    if (solve_recursive(row - 1, col)) return true;
    if (solve_recursive(row + 1, col)) return true;
    if (solve_recursive(row, col - 1)) return true;
    if (solve_recursive(row, col + 1)) return true;

    steps.pop_back();  // dead end
    return false;
}
