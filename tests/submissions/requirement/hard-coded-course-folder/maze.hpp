#ifndef HW4_MAZE_HPP
#define HW4_MAZE_HPP

#include <forward_list>
#include <string>
#include <vector>

namespace cs427_527
{
	class Maze
	{
		struct Ant { int y, x, vy, vx; const Ant *mother; };
		std::vector<std::string> map;

	public:
		Maze(const std::vector<std::string> &lines) : map(lines) {}

		// Each generation of ants is one step further in than the one before.
		std::forward_list<std::string> shortestPath() const
		{
			const int ys = map.size(), xs = map.back().size();
			std::forward_list<std::vector<Ant>> generations(1);
			for (int y = 0; y < ys; y++)
				for (int side : {-1, xs}) generations.front().push_back({y, side, 0, side < 0 ? 1 : -1, nullptr});
			for (int x = 0; x < xs; x++)
				for (int side : {-1, ys}) generations.front().push_back({side, x, side < 0 ? 1 : -1, 0, nullptr});

			std::vector<short> trodden(ys * xs);
			while (!generations.front().empty())
			{
				const auto &mothers = generations.front();
				auto &young = generations.emplace_front();
				for (const Ant &a : mothers)
				{
					const int y = a.y + a.vy, x = a.x + a.vx, bit = 1 << (4 + 3 * a.vy + a.vx);
					if (y < 0 || y >= ys || x < 0 || x >= xs || trodden[y * xs + x] & bit) continue;
					trodden[y * xs + x] |= bit;
					const char k = map[y][x];
					if (k == '*') return ancestry({y, x, 0, 0, &a});
					if (k == '?' || k == 'L') young.push_back({y, x, -a.vx, a.vy, &a});
					if (k == '?' || k == 'U') young.push_back({y, x, -a.vy, -a.vx, &a});
					if (k == '?' || k == 'S') young.push_back({y, x, a.vy, a.vx, &a});
					if (k == '?' || k == 'R') young.push_back({y, x, a.vx, -a.vy, &a});
				}
			}
			return {};
		}

	private:
		static std::forward_list<std::string> ancestry(const Ant &last)
		{
			std::forward_list<std::string> line;
			for (const Ant *a = &last; a; a = a->mother)
				line.push_front('(' + std::to_string(a->y) + ", " + std::to_string(a->x) + ')');
			return line;
		}
	};
}

#endif
