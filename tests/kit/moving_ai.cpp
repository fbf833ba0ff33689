#include "kit/moving_ai.hpp"

#include <sstream>

#include "kit/mazes.hpp"
#include "kit/workspace.hpp"

namespace mazegrade::testing {

fs::path outside_data() { return project_folder() / "../shared/data"; }

int for_each_published_problem(const std::function<void(const Maze&, int moves)>& check) {
  Maze maze{{128, 128}, walls()};
  const std::string map = read_file(outside_data() / "maze-128-128-1.map");
  for (const char cell : map.substr(map.find("map") + 3)) {
    if (cell > ' ') maze.cells += cell == '.' ? '.' : '#';
  }
  std::istringstream problems(read_file(outside_data() / "maze-128-128-1-even-1.scen"));
  std::string unused;
  std::getline(problems, unused);
  int count = 0;
  for (double moves = 0; problems >> unused >> unused >> unused >> unused >> maze.start.column >>
                         maze.start.row >> maze.goal.column >> maze.goal.row >> moves;
       ++count) {
    check(maze, static_cast<int>(moves));
  }
  return count;
}

}  // namespace mazegrade::testing
