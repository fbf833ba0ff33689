// The course's driver for the maze with no walls: reads a maze from standard input, and prints the path that
// cs427_527::Maze finds, one position a line. The grader always builds with its own copy of this file.
// clang-format off
#include <iostream>
#include <string>
#include <vector>
#include <iterator>
#include <algorithm>
// clang-format on

#include "maze.hpp"

namespace course_driver {

std::vector<std::string> read_rows(std::istream& input) {
  std::vector<std::string> rows;
  for (std::string line; std::getline(input, line);) {
    line.erase(line.find_last_not_of(" \t\r") + 1);
    rows.push_back(line);
  }
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  return rows;
}

int fail(const char* cause, int line = 0) {
  std::cerr << "Maze: ";
  if (line > 0) std::cerr << "line " << line << ' ';
  std::cerr << cause << '\n';
  return 1;
}

// Zero if the rows make a maze.
int check(const std::vector<std::string>& rows) {
  if (rows.empty()) return fail("the maze is empty");
  int line = 0;
  for (const std::string& row : rows) {
    ++line;
    if (row.size() != rows.front().size()) return fail("is not as long as line 1", line);
    if (row.find_first_not_of("SLRU?X*") != std::string::npos) {
      return fail("has a character that is none of S L R U ? X *", line);
    }
  }
  return 0;
}

}  // namespace course_driver

int main() {
  try {
    std::vector<std::string> rows = course_driver::read_rows(std::cin);
    if (course_driver::check(rows) != 0) return 1;

    cs427_527::Maze maze{rows};
    for (auto&& position : maze.shortestPath()) std::cout << position << '\n';
    return 0;
  } catch (const std::exception& error) {
    return course_driver::fail(error.what());
  } catch (...) {
    return course_driver::fail("something that is not a std::exception was thrown");
  }
}
