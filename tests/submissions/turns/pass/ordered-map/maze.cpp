#include "maze.hpp"

namespace cs427_527 {
	static Dir clockwise(Dir d) {
		return d == Dir::N ? Dir::E : d == Dir::E ? Dir::S : d == Dir::S ? Dir::W : Dir::N;
	}

	Maze::Maze(vector<string> g) {
		grid = g;
		rows = g.size();
		cols = g.at(0).length();
	}

	bool Maze::offBoard(const Node& n) {
		return n.y == -1 || n.y == rows || n.x == -1 || n.x == cols;
	}

	void Maze::tryMove(const Node& from, Dir dir) {
		Node to = from;
		to.dir = dir;
		if (dir == Dir::N) to.y--;
		if (dir == Dir::S) to.y++;
		if (dir == Dir::W) to.x--;
		if (dir == Dir::E) to.x++;
		if (!offBoard(to) && cameFrom.insert({to, from}).second) {
			todo.push_back(to);
		}
	}

	std::list<string> Maze::shortestPath() {
		for (int x = 0; x < cols; x++) {
			tryMove({rows, x, Dir::N}, Dir::N);
			tryMove({-1, x, Dir::S}, Dir::S);
		}
		for (int y = 0; y < rows; y++) {
			tryMove({y, cols, Dir::W}, Dir::W);
			tryMove({y, -1, Dir::E}, Dir::E);
		}

		while (!todo.empty() && grid[todo.front().y][todo.front().x] != '*') {
			Node n = todo.front();
			todo.pop_front();
			char ch = grid[n.y][n.x];
			Dir d = n.dir;
			for (char option : {'R', 'U', 'L', 'S'}) {
				d = clockwise(d);
				if (ch == option || ch == '?') tryMove(n, d);
			}
		}

		std::list<string> answer;
		if (todo.empty()) return answer;
		for (Node n = todo.front(); ; n = cameFrom[n]) {
			answer.push_front("(" + std::to_string(n.y) + ", " + std::to_string(n.x) + ")");
			if (offBoard(n)) return answer;
		}
	}
}
