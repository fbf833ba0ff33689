#pragma once
#include <deque>
#include <string>
#include <vector>

namespace cs427_527 {

class Maze {
  struct Cell {
    char symbol;
    bool visited = false;
    int fromRow = 0, fromCol = 0;
  };
  struct Spot { int row, col; };

  std::vector<std::vector<Cell>> cells;
  std::deque<Spot> frontier;

  bool outside(int r, int c) { return r < 0 || c < 0 || r >= int(cells.size()) || c >= int(cells[0].size()); }

  void reach(int r, int c, int dr, int dc) {
    if (outside(r + dr, c + dc)) return;
    Cell& cell = cells[r + dr][c + dc];
    if (cell.visited) return;
    cell = {cell.symbol, true, r, c};
    frontier.push_back({r + dr, c + dc});
  }

  std::deque<std::string> trace(int r, int c) {
    std::deque<std::string> lines;
    for (;;) {
      lines.push_front("(" + std::to_string(r) + ", " + std::to_string(c) + ")");
      if (outside(r, c)) return lines;
      const Cell& cell = cells[r][c];
      r = cell.fromRow;
      c = cell.fromCol;
    }
  }

public:
  Maze(const std::vector<std::string>& rows) {
    for (const std::string& row : rows) {
      cells.emplace_back();
      for (char symbol : row) cells.back().push_back(Cell{symbol});
    }
  }

  std::deque<std::string> shortestPath() {
    int R = cells.size(), C = cells[0].size();
    for (int c = 0; c < C; c++) { reach(-1, c, 1, 0); reach(R, c, -1, 0); }
    for (int r = 0; r < R; r++) { reach(r, -1, 0, 1); reach(r, C, 0, -1); }
    while (!frontier.empty()) {
      auto [r, c] = frontier.front();
      frontier.pop_front();
      int dr = r - cells[r][c].fromRow, dc = c - cells[r][c].fromCol;
      switch (cells[r][c].symbol) {
        case '*': return trace(r, c);
        case 'S': reach(r, c, dr, dc); break;
        case 'L': reach(r, c, -dc, dr); break;
        case 'R': reach(r, c, dc, -dr); break;
        case 'U': reach(r, c, -dr, -dc); break;
        case '?':
          for (Spot d : {Spot{0, 1}, Spot{1, 0}, Spot{0, -1}, Spot{-1, 0}}) reach(r, c, d.row, d.col);
      }
    }
    return {};
  }
};

}
