// Many designs in one program, so that it is compiled once. `Maze KIND SPEED NAME` solves the maze on standard input
// with one of them, and `Maze` lists them all in that form.
#include <cstdio>

#include "linear.hpp"
#include "slow.hpp"
#include "walls.hpp"

void solve_turns(Designs::mapped_type design) {
  vector<string> rows;
  for (string line; getline(cin, line);) rows.push_back(line);
  Path path = design(Grid{rows});
  if (!path.empty()) cout << "(" << path[0].r - DR[path[0].d] << ", " << path[0].c - DC[path[0].d] << ")\n";
  for (State s : path) cout << "(" << s.r << ", " << s.c << ")\n";
}

void solve_walls(WallsDesigns::mapped_type design) {
  Walls maze;
  int h, w;
  if (scanf("%*s %d %*s %d %*s (%d,%d) %*s (%d,%d)", &h, &w, &maze.start.first, &maze.start.second, &maze.finish.first,
            &maze.finish.second) != 6) return;
  maze.open.assign(h, vector<bool>(w));
  for (int r, c; scanf(" (%d,%d)", &r, &c) == 2;) maze.open[r][c] = true;
  for (Cell at : design(maze)) cout << "(" << at.first << ", " << at.second << ")\n";
}

int main(int argc, char** argv) {
  if (argc == 4) {
    bool slow = argv[2] == "slow"s;
    if (argv[1] == "turns"s) solve_turns((slow ? slow_designs : linear_designs).at(argv[3]));
    else solve_walls((slow ? slow_walls_designs : linear_walls_designs).at(argv[3]));
    return 0;
  }
  for (auto& design : linear_designs) cout << "turns linear " << design.first << "\n";
  for (auto& design : slow_designs) cout << "turns slow " << design.first << "\n";
  for (auto& design : linear_walls_designs) cout << "walls linear " << design.first << "\n";
  for (auto& design : slow_walls_designs) cout << "walls slow " << design.first << "\n";
}
