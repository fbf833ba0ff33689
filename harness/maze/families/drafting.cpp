#include "maze/families/drafting.hpp"

#include <bit>

namespace mazegrade {

Maze filled(Kind kind, int rows, int columns, char cell) {
  return {kind, rows, columns, std::string(static_cast<std::size_t>(rows) * columns, cell)};
}

Maze scattered(Kind kind, int rows, int columns, std::string_view mix, Random& random) {
  Maze maze = filled(kind, rows, columns, mix[0]);
  for (char& cell : maze.cells) cell = random.pick(mix);
  return maze;
}

void surround(Maze& maze, Position at, char cell) {
  for (const Heading heading : headings) {
    if (maze.contains(step(at, heading))) maze[step(at, heading)] = cell;
  }
}

std::vector<Heading> staircase(int souths, int easts, Random& random) {
  std::vector<Heading> steps(souths - 1, Heading::south);
  steps.insert(steps.end(), easts - 3, Heading::east);
  random.shuffle(steps);
  steps.insert(steps.end(), {Heading::east, Heading::south, Heading::east, Heading::east});
  return steps;
}

Maze Orientation::apply(const Maze& maze) const {
  const auto moved = [&](Position at) {
    if ((number_ & 2) != 0) at.row = maze.rows - 1 - at.row;
    if ((number_ & 4) != 0) at.column = maze.columns - 1 - at.column;
    return transposes() ? Position{at.column, at.row} : at;
  };
  const bool mirrors = std::popcount(number_ & 7) % 2 == 1;
  Maze result = maze;
  if (transposes()) std::swap(result.rows, result.columns);
  for (int row = 0; row < maze.rows; ++row) {
    for (int column = 0; column < maze.columns; ++column) {
      const char cell = maze[{row, column}];
      const bool swaps = mirrors && (cell == 'L' || cell == 'R');
      result[moved({row, column})] = swaps ? static_cast<char>('L' + 'R' - cell) : cell;
    }
  }
  if (maze.kind == Kind::walls) {
    result.start = moved(maze.start);
    result.finish = moved(maze.finish);
  }
  return result;
}

}  // namespace mazegrade
