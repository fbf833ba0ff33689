#ifndef CS427_MAZE
#define CS427_MAZE

#include <string>
#include <vector>

namespace cs427_527 {
    class Maze {
        public:
            Maze(const std::vector<std::string> &spec);
            std::vector<std::string> shortestPath();

        private:
            struct Tile {
                char kind;
                // by the direction we came in with: the direction before that, or -1 if not reached yet
                std::vector<int> earlier = {-1, -1, -1, -1};
            };
            bool has(int i, int j) const;
            std::vector<std::string> backtrack(int i, int j, int dir) const;
            std::vector<std::vector<Tile>> tiles;
    };
}

#endif
