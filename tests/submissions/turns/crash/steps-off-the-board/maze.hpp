#pragma once
#include <string>
#include <vector>

namespace cs427_527 {
struct Maze {
  std::vector<std::string> rows;

  Maze(std::vector<std::string> r) : rows(r) {}

  std::vector<std::string> shortestPath() {
    struct Runner { int row, col, way, prior; };
    const std::vector<int> rowStep{-1, 0, 1, 0}, colStep{0, -1, 0, 1};
    int height = rows.size(), width = rows[0].size();

    std::vector<Runner> runners;
    for (int row = 0; row < height; row++) {
      for (int col = 0; col < width; col++) {
        if (row == height - 1) runners.push_back({row, col, 0, -1});
        if (col == width - 1) runners.push_back({row, col, 1, -1});
        if (row == 0) runners.push_back({row, col, 2, -1});
        if (col == 0) runners.push_back({row, col, 3, -1});
      }
    }

    std::vector<std::vector<int>> been(height, std::vector<int>(width));
    for (unsigned turn = 0; turn < runners.size(); turn++) {
      Runner me = runners[turn];
      if (me.row < 0 || me.col < 0 || me.row > height || me.col > width) continue;
      char under = rows.at(me.row).at(me.col);
      if (been[me.row][me.col] & (1 << me.way)) continue;
      been[me.row][me.col] += 1 << me.way;

      if (under == '*') {
        std::vector<std::string> backwards;
        auto note = [&](int a, int b) { backwards.push_back("(" + std::to_string(a) + ", " + std::to_string(b) + ")"); };
        for (note(me.row, me.col); me.prior >= 0; note(me.row, me.col)) me = runners[me.prior];
        note(me.row - rowStep[me.way], me.col - colStep[me.way]);
        return std::vector<std::string>(backwards.rbegin(), backwards.rend());
      }
      for (char choice : {'L', 'U', 'R', 'S'}) {
        me.way = (me.way + 1) % 4;
        if (under == choice || under == '?')
          runners.push_back({me.row + rowStep[me.way], me.col + colStep[me.way], me.way, int(turn)});
      }
    }
    return {};
  }
};
}
