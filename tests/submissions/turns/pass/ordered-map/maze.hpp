#ifndef MAZE_H
#define MAZE_H

#include <list>
#include <map>
#include <string>
#include <vector>

using std::string;
using std::vector;

namespace cs427_527 {
	enum class Dir { N, E, S, W };

	struct Node {
		int y;
		int x;
		Dir dir;

		bool operator<(const Node& o) const {
			if (y != o.y) return y < o.y;
			if (x != o.x) return x < o.x;
			return dir < o.dir;
		}
	};

	class Maze {
	public:
		Maze(vector<string> grid);
		std::list<string> shortestPath();

	private:
		void tryMove(const Node& from, Dir dir);
		bool offBoard(const Node& n);

		vector<string> grid;
		int rows, cols;
		std::map<Node, Node> cameFrom;
		std::list<Node> todo;
	};
}

#endif
