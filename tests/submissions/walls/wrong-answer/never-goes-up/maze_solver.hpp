#ifndef MAZESOLVER
#define MAZESOLVER

#include <list>
#include <string>
#include <vector>
#include "maze_parser.hpp"

class Maze {
	friend class MazeSolver;
	std::vector<std::string> drawing;  // with a border of '#', so that there are no bounds to check
	Position first;

public:
	Maze(const std::vector<std::vector<bool>> &bits, Position from, Position to) : first(from) {
		drawing.push_back(std::string(bits[0].size() + 2, '#'));
		for (auto &row : bits) {
			std::string line = "#";
			for (bool bit : row) line += bit ? ' ' : '#';
			drawing.push_back(line + "#");
		}
		drawing.push_back(drawing[0]);
		drawing[to.row + 1][to.column + 1] = 'F';
	}
};

class MazeSolver {
	Maze copy;
	std::list<Position> answer;

	bool solve_recursive(int i, int j) {
		char was = copy.drawing[i + 1][j + 1];
		copy.drawing[i + 1][j + 1] = '#';
		if (was == '#') return false;
		if (was == 'F'
			|| solve_recursive(i, j + 1)    // right
			|| solve_recursive(i + 1, j)    // down
			|| solve_recursive(i, j - 1)    // left
			|| solve_recursive(i + 1, j)) { // up
			answer.push_front(Position{i, j});
		}
		return !answer.empty();
	}

public:
	MazeSolver(Maze m) : copy(m) {}
	bool solve() { return solve_recursive(copy.first.row, copy.first.column); }
	std::list<Position> path() { return answer; }
};

#endif
