#ifndef MAZE_H
#define MAZE_H

#include <list>
#include <vector>
#include "maze_parser.hpp"

class Maze
{
	public:
		typedef std::vector<std::vector<bool> > Grid;

		Maze(const Grid& squares, Position entrance, Position exit)
			: entrance(entrance), exit(exit), squares(squares) {}

		std::list<Position> neighbors(Position p) const
		{
			std::list<Position> result;
			int r = p.row, c = p.column;
			if (c > 0 && squares[r][c - 1]) result.push_back({r, c - 1});
			if (r + 1u < squares.size() && squares[r + 1][c]) result.push_back({r + 1, c});
			if (c + 1u < squares[r].size() && squares[r][c + 1]) result.push_back({r, c + 1});
			if (r > 0 && squares[r - 1][c]) result.push_back({r - 1, c});
			return result;
		}

		const Position entrance;
		const Position exit;

	private:
		Grid squares;
};

#endif
