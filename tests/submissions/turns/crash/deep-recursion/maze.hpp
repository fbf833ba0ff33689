#ifndef MAZE_HPP
#define MAZE_HPP

#include <sstream>
#include <string>
#include <vector>

namespace cs427_527 {

class Maze {
public:
    explicit Maze(const std::vector<std::string>& picture)
        : picture(picture), down(picture.size()), across(picture[0].size()), known(down * across * 9) {}

    std::vector<std::string> shortestPath() {
        for (int n = 0; n < down; ++n) { tree.push_back({n, -1, 0, 1, -1}); tree.push_back({n, across, 0, -1, -1}); }
        for (int n = 0; n < across; ++n) { tree.push_back({-1, n, 1, 0, -1}); tree.push_back({down, n, -1, 0, -1}); }
        std::vector<std::string> lines;
        describe(search(), lines);
        return lines;
    }

private:
    struct Branch { int p, q, dp, dq, trunk; };

    int search() {
        for (int n = 0; n < static_cast<int>(tree.size()); ++n) {
            const Branch b = tree[n];
            const char glyph = b.trunk == -1 ? 'S' : picture[b.p][b.q];
            if (glyph == '*') return n;
            if (glyph == '?' || glyph == 'R') grow(n, b.dq, -b.dp);
            if (glyph == '?' || glyph == 'S') grow(n, b.dp, b.dq);
            if (glyph == '?' || glyph == 'L') grow(n, -b.dq, b.dp);
            if (glyph == '?' || glyph == 'U') grow(n, -b.dp, -b.dq);
        }
        return -1;
    }

    void grow(int trunk, int dp, int dq) {
        const Branch b{tree[trunk].p + dp, tree[trunk].q + dq, dp, dq, trunk};
        if (b.p < 0 || b.q < 0 || b.p >= down || b.q >= across) return;
        auto bit = known[9 * (b.p * across + b.q) + 3 * dp + dq + 4];
        if (!bit) tree.push_back(b);
        bit = true;
    }

    // recursion puts the lines in the right order
    void describe(int n, std::vector<std::string>& lines) const {
        if (n == -1) return;
        std::stringstream line;
        line << "(" << tree[n].p << ", " << tree[n].q << ")";
        describe(tree[n].trunk, lines);
        lines.push_back(line.str());
    }

    std::vector<std::string> picture;
    int down, across;
    std::vector<bool> known;
    std::vector<Branch> tree;
};

}

#endif
