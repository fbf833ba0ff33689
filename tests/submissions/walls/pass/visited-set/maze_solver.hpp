#ifndef MAZE_SOLVER_H
#define MAZE_SOLVER_H

#include <list>
#include <set>
#include <utility>
#include "maze.hpp"

class MazeSolver
{
	public:
		MazeSolver(Maze& maze) : maze(&maze) {}
		bool solve() { return solve_recursive(maze->entrance); }
		std::list<Position> path() { return found; }

	private:
		// the path is built from the exit backwards, as the calls return
		bool solve_recursive(Position here)
		{
			if (!visited.insert(std::make_pair(here.row, here.column)).second)
				return false;
			bool success = here == maze->exit;
			for (Position next : maze->neighbors(here))
				success = success || solve_recursive(next);
			if (success)
				found.push_front(here);
			return success;
		}

		Maze* maze;
		std::set<std::pair<int, int> > visited;
		std::list<Position> found;
};

#endif
