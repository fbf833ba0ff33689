// The course's driver for the recursive maze: reads the maze in the named file, or on standard input, and
// prints the path that MazeSolver finds. The grader always builds with its own copy of this file.
#include <algorithm>
#include <cctype>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "maze_parser.hpp"
#include "maze_solver.hpp"

namespace course_driver {

MazeFile read_file(const std::string& name) {
  std::ifstream file(name);
  if (!file) throw std::runtime_error("cannot open " + name);
  return parse_maze(file);
}

}  // namespace course_driver

int main(int count, char** arguments) {
  std::ios::sync_with_stdio(false);
  try {
    MazeFile file = count > 1 ? course_driver::read_file(arguments[1]) : parse_maze(std::cin);
    Maze maze(file.open, file.start, file.finish);
    MazeSolver solver(maze);
    if (solver.solve()) {
      for (const Position& at : solver.path()) std::cout << '(' << at.row << ", " << at.column << ")\n";
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "Maze: " << error.what() << '\n';
  } catch (...) {
    std::cerr << "Maze: something that is not a std::exception was thrown\n";
  }
  return 1;
}
