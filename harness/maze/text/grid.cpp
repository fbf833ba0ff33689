#include "maze/text/grid.hpp"

namespace mazegrade {

Values values_of(const Maze& maze) {
  Values values;
  values[Slot::rows] = values[Slot::size] = maze.rows;
  values[Slot::columns] = maze.columns;
  values[Slot::levels] = maze.levels;
  values[Slot::tiles] = std::ssize(maze.costs);
  values.set_position(Slot::start_row, maze.start);
  values.set_position(Slot::goal_row, maze.goal);
  return values;
}

std::string_view bits_text(const GridFormat& format, int sum) {
  if (sum < 10 || format.separator.empty()) return std::string_view("0123456789ABCDEF").substr(sum, 1);
  return std::string_view("101112131415").substr(std::size_t{2} * (sum - 10), 2);
}

}  // namespace mazegrade
