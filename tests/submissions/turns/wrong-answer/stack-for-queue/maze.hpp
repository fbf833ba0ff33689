#pragma once

#include <string>
#include <vector>

namespace cs427_527
{
	class Maze
	{
	public:
		Maze(const std::vector<std::string>& grid) : grid(grid) {}

		std::vector<std::string> shortestPath() const
		{
			struct Task { int i, j, di, dj; unsigned depth; };
			const int I = grid.size(), J = grid[0].size();
			std::vector<Task> tasks;
			for (int i = 0; i < I; i++) { tasks.push_back({i, -1, 0, 1, 0}); tasks.push_back({i, J, 0, -1, 0}); }
			for (int j = 0; j < J; j++) { tasks.push_back({-1, j, 1, 0, 0}); tasks.push_back({I, j, -1, 0, 0}); }

			std::vector<char> closed(I * J * 9);
			std::vector<std::string> current;
			while (!tasks.empty())
			{
				Task t = tasks.back();
				tasks.pop_back();
				const int i = t.i + t.di, j = t.j + t.dj;
				if (i == -1 || i == I || j == -1 || j == J) continue;
				char& flag = closed[(i * J + j) * 9 + t.di * 3 + t.dj + 4];
				if (flag) continue;
				flag = 1;

				current.resize(t.depth++);
				current.push_back(format(t.i, t.j));
				const bool wild = grid[i][j] == '?';
				if (grid[i][j] == '*')
				{
					current.push_back(format(i, j));
					return current;
				}
				if (wild || grid[i][j] == 'U') tasks.push_back({i, j, -t.di, -t.dj, t.depth});
				if (wild || grid[i][j] == 'L') tasks.push_back({i, j, -t.dj, t.di, t.depth});
				if (wild || grid[i][j] == 'R') tasks.push_back({i, j, t.dj, -t.di, t.depth});
				if (wild || grid[i][j] == 'S') tasks.push_back({i, j, t.di, t.dj, t.depth});
			}
			return {};
		}

	private:
		static std::string format(int i, int j) { return "(" + std::to_string(i) + ", " + std::to_string(j) + ")"; }
		std::vector<std::string> grid;
	};
}
