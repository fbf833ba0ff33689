#include "judge/picture.hpp"

#include <algorithm>

namespace mazegrade {

Picture picture_of(const Maze& maze, const Judgement& judgement) {
  constexpr int side = 20;
  const int rows = std::min(maze.rows, side);
  const int columns = std::min(maze.columns, side);
  const Position focus = focus_of(judgement);
  Picture picture{.kind = maze.kind,
                  .rows = maze.rows,
                  .columns = maze.columns,
                  .corner = {std::clamp(focus.row - side / 2, 0, maze.rows - rows),
                             std::clamp(focus.column - side / 2, 0, maze.columns - columns)},
                  .start = maze.start,
                  .finish = maze.finish,
                  .printed = judgement.printed,
                  .shortest = judgement.shortest,
                  .fault_line = judgement.line,
                  .guilty_cell = judgement.guilty_cell};
  for (int row = picture.corner.row; row < picture.corner.row + rows; ++row) {
    picture.cells.push_back(maze.cells.substr(maze.index({row, picture.corner.column}), columns));
  }
  return picture;
}

}  // namespace mazegrade
