#pragma once
#include <algorithm>
#include <string>
#include <vector>

namespace cs427_527
{
    class Maze
    {
        // each slot says how many moves it took to get there, and which way we faced just before
        struct Slot { int moves = 0, faced = 0; };
        struct Key { int r, c, f; };

        std::vector<std::string> art;
        std::vector<Slot> table;
        std::vector<Key> wave;

        Slot& slot(Key k) { return table[(k.f * art.size() + k.r) * art[0].size() + k.c]; }
        static Key slide(Key k, int n) { return {k.r + (k.f == 0 ? -n : k.f == 2 ? n : 0), k.c + (k.f == 1 ? n : k.f == 3 ? -n : 0), k.f}; }

        void offer(Key k, Slot s)
        {
            if (size_t(k.r) < art.size() && size_t(k.c) < art[0].size() && slot(k).moves == 0)
            {
                slot(k) = s;
                wave.push_back(k);
            }
        }

    public:
        Maze(const std::vector<std::string>& a) : art(a), table(4 * a.size() * a[0].size()) {}

        std::vector<std::string> shortestPath()
        {
            const int bottom = art.size() - 1, right = art[0].size() - 1;
            for (int r = 0; r <= bottom; r++) { offer({r, 0, 1}, {1, 1}); offer({r, right, 3}, {1, 3}); }
            for (int c = 0; c <= right; c++) { offer({0, c, 2}, {1, 2}); offer({bottom, c, 0}, {1, 0}); }

            for (size_t next = 0; next < wave.size();)
            {
                Key k = wave[next++];
                if (art[k.r][k.c] != '*')
                {
                    for (int f = 0; f < 4; f++)
                        if (art[k.r][k.c] == '?' || art[k.r][k.c] == "SRUL"[(f - k.f) & 3])
                            offer(slide({k.r, k.c, f}, 1), {slot(k).moves + 1, k.f});
                    continue;
                }
                std::vector<std::string> output(slot(k).moves + 1);
                for (int line = slot(k).moves; line >= 0; line--)
                {
                    output[line] = "(" + std::to_string(k.r) + ", " + std::to_string(k.c) + ")";
                    if (line > 0) k = {slide(k, -1).r, slide(k, -1).c, slot(k).faced};
                }
                return output;
            }
            return {"No solution"};
        }
    };
}
