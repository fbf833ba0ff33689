#ifndef __MAZE_H__
#define __MAZE_H__
#include <string>
#include <vector>
namespace cs427_527 {
enum Dir { NORTH, EAST, SOUTH, WEST };
struct Walker {
  int y;
  int x;
  Dir dir;
};
class Maze {
 public:
  Maze(std::vector<std::string> input);
  std::vector<std::string> shortestPath();

 private:
  std::vector<std::string> cells;
};
}  // namespace cs427_527
#endif
