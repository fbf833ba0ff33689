#pragma once
#include <array>
#include <cassert>
#include <vector>
#include "maze_parser.hpp"

const int MAX_SIZE = 50;  // plenty for the mazes in the handout

class Maze {
public:
    Maze(const std::vector<std::vector<bool>>& input, Position in, Position out) : in(in), out(out) {
        assert(input.size() <= MAX_SIZE && input[0].size() <= MAX_SIZE);
        for (unsigned r = 0; r < input.size(); r++)
            for (unsigned c = 0; c < input[r].size(); c++)
                corridor[r + 1][c + 1] = input[r][c];
    }
    bool& at(Position p) { return corridor[p.row + 1][p.column + 1]; }
    Position in, out;

private:
    std::array<std::array<bool, MAX_SIZE + 2>, MAX_SIZE + 2> corridor{};
};

class MazeSolver {
public:
    MazeSolver(Maze& m) : m(m) {}
    std::vector<Position> path() { return stack; }
    bool solve() {
        stack.assign(1, m.in);
        return solve_recursive();
    }

private:
    bool solve_recursive() {
        Position top = stack.back();
        if (m.at(top)) {
            if (top == m.out) return true;
            m.at(top) = false;
            for (Position d : {Position{1, 0}, Position{-1, 0}, Position{0, 1}, Position{0, -1}}) {
                stack.push_back({top.row + d.row, top.column + d.column});
                if (solve_recursive()) return true;
            }
        }
        stack.pop_back();
        return false;
    }

    Maze& m;
    std::vector<Position> stack;
};
