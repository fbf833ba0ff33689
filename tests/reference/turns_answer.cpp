#include <sstream>

#include "answers.hpp"
#include "reference/turns/maze.hpp"

std::string mazegrade::testing::turns_answer(const Maze& maze) {
  std::vector<std::string> rows(maze.rows);
  for (int row = 0; row < maze.rows; ++row) rows[row] = maze.cells.substr(maze.index({row, 0}), maze.columns);
  std::ostringstream answer;
  for (const auto position : cs427_527::Maze(rows).shortestPath()) answer << position << '\n';
  return answer.str();
}
