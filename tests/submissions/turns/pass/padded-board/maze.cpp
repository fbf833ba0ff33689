#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "maze.hpp"

// The board is one string with a ring of blanks around it. A move is an offset into
// the string, and the search keeps a trail of every move that it has made.
namespace {
struct Crumb {
    long at;
    long offset;
    long previous;
};
}

cs427_527::Maze::Maze(const std::vector<std::string>& lines) {
    const long stride = lines[0].size() + 2;
    std::string board(stride, ' ');
    for (const std::string& line : lines) board += ' ' + line + ' ';
    board.append(stride, ' ');
    const long size = board.size();

    std::vector<Crumb> trail;
    std::vector<unsigned char> seen(size);
    auto go = [&](long from, long offset, long previous) {
        const long to = from + offset;
        const int bit = offset == 1 ? 1 : offset == -1 ? 2 : offset > 0 ? 4 : 8;
        if (to < 0 || to >= size || board[to] == ' ' || (seen[to] & bit)) return;
        seen[to] |= bit;
        trail.push_back({to, offset, previous});
    };
    auto name = [stride](long at) {
        std::ostringstream text;
        text << '(' << at / stride - 1 << ", " << at % stride - 1 << ')';
        return text.str();
    };

    for (auto at = board.find(' '); at != std::string::npos; at = board.find(' ', at + 1))
        for (long offset : {stride, -1L, 1L, -stride}) go(at, offset, -1);

    for (long i = 0; i < static_cast<long>(trail.size()); ++i) {
        const auto [at, offset, previous] = trail[i];
        const long toRight = offset == 1 || offset == -1 ? offset * stride : -offset / stride;
        const char tile = board[at];
        if (tile == '*') {
            solution.push_back(name(at));
            for (long j = i; j != -1; j = trail[j].previous) solution.push_back(name(trail[j].at - trail[j].offset));
            std::reverse(solution.begin(), solution.end());
            return;
        }
        if (tile == 'U' || tile == '?') go(at, -offset, i);
        if (tile == 'R' || tile == '?') go(at, toRight, i);
        if (tile == 'L' || tile == '?') go(at, -toRight, i);
        if (tile == 'S' || tile == '?') go(at, offset, i);
    }
}
