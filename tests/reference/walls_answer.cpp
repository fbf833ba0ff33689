#include "answers.hpp"
#include "kit/mazes.hpp"
#include "reference/walls/maze_solver.hpp"

std::string mazegrade::testing::walls_answer(const Maze& maze) {
  std::vector<std::vector<bool>> open(maze.rows, std::vector<bool>(maze.columns));
  for (auto at = maze.cells.find('.'); at != std::string::npos; at = maze.cells.find('.', at + 1)) {
    open[at / maze.columns][at % maze.columns] = true;
  }
  const ::Maze grid(open, {maze.start.row, maze.start.column}, {maze.goal.row, maze.goal.column});
  MazeSolver solver(grid);
  Path path;
  if (solver.solve()) {
    for (const auto [row, column] : solver.path()) path.push_back({row, column});
  }
  return to_text(path);
}
