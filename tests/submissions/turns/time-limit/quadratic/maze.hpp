#ifndef MAZE_HPP
#define MAZE_HPP

#include <climits>
#include <list>
#include <string>
#include <vector>

namespace cs427_527
{
    // Dijkstra's algorithm, as in the textbook: settle the nearest vertex that is not settled yet.
    class Maze
    {
    public:
        Maze(const std::vector<std::string>& chart) : chart(chart), H(chart.size()), W(chart[0].size()) {}

        std::list<std::string> shortestPath()
        {
            const int V = 4 * H * W;
            std::vector<int> cost(V, INT_MAX), via(V, -1);
            std::vector<bool> settled(V, false);
            for (int v = 0; v < V; v++)
                if (follow(v, (v + 2) % 4) == -1)
                    cost[v] = 1;

            while (true)
            {
                int u = -1;
                for (int v = 0; v < V; v++)
                    if (!settled[v] && cost[v] != INT_MAX && (u == -1 || cost[v] < cost[u]))
                        u = v;
                if (u == -1)
                    return {};
                settled[u] = true;

                const char key = chart[rowOf(u)][colOf(u)];
                if (key == '*')
                {
                    std::list<std::string> answer{pair(rowOf(u), colOf(u))};
                    for (; u != -1; u = via[u])
                        answer.push_front(pair(rowOf(u) - rise(u % 4), colOf(u) - run(u % 4)));
                    return answer;
                }
                for (int bend = 0; bend < 4; bend++)
                {
                    const int v = follow(u, (u + bend) % 4);
                    if ((key == "SRUL"[bend] || key == '?') && v != -1 && cost[u] + 1 < cost[v])
                    {
                        cost[v] = cost[u] + 1;
                        via[v] = u;
                    }
                }
            }
        }

    private:
        static int rise(int bearing) { return (bearing == 2) - (bearing == 0); }
        static int run(int bearing) { return (bearing == 1) - (bearing == 3); }
        static std::string pair(int r, int c) { return "(" + std::to_string(r) + ", " + std::to_string(c) + ")"; }
        int rowOf(int v) const { return v / 4 / W; }
        int colOf(int v) const { return v / 4 % W; }

        int follow(int v, int bearing) const
        {
            const int r = rowOf(v) + rise(bearing), c = colOf(v) + run(bearing);
            return r >= 0 && r < H && c >= 0 && c < W ? (r * W + c) * 4 + bearing : -1;
        }

        std::vector<std::string> chart;
        int H, W;
    };
}

#endif
