// The course's reader of maze files. The grader always builds with its own copy of this file.
#ifndef COURSE_MAZE_PARSER_HPP
#define COURSE_MAZE_PARSER_HPP

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

struct Position {
  int row;
  int column;
};

inline bool operator==(Position a, Position b) { return a.row == b.row && a.column == b.column; }
inline bool operator!=(Position a, Position b) { return !(a == b); }

struct MazeFile {
  std::vector<std::vector<bool>> open;  // open[row][column] is false for a wall.
  Position start;
  Position finish;
};

namespace course_parser {

// Each pattern ends in %n, which says how much of the line it matched.
inline bool matches(const std::string& line, const char* pattern, int& number) {
  int length = 0;
  return std::sscanf(line.c_str(), pattern, &number, &length) == 1 && length == static_cast<int>(line.size());
}

inline bool matches(const std::string& line, const char* pattern, Position& at) {
  int length = 0;
  return std::sscanf(line.c_str(), pattern, &at.row, &at.column, &length) == 2 &&
         length == static_cast<int>(line.size());
}

struct Listing {
  int rows = 0;
  int columns = 0;
  Position start{-1, -1};
  Position finish{-1, -1};
  std::vector<Position> cells;

  void read_line(const std::string& line) {
    Position cell{0, 0};
    if (matches(line, " ( %9d , %9d ) %n", cell)) {
      cells.push_back(cell);
    } else if (line.find_first_not_of(" \t\r") != std::string::npos && !read_heading(line)) {
      throw std::runtime_error("cannot read the line \"" + line + '"');
    }
  }

  bool read_heading(std::string line) {
    std::transform(line.begin(), line.end(), line.begin(), [](unsigned char c) { return std::tolower(c); });
    return matches(line, " rows : %9d %n", rows) || matches(line, " columns : %9d %n", columns) ||
           matches(line, " cols : %9d %n", columns) || matches(line, " start : ( %9d , %9d ) %n", start) ||
           matches(line, " finish : ( %9d , %9d ) %n", finish);
  }

  bool contains(Position at) const {
    return at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns;
  }
};

}  // namespace course_parser

// Throws std::runtime_error if the text is not a maze.
inline MazeFile parse_maze(std::istream& input) {
  course_parser::Listing listing;
  for (std::string line; std::getline(input, line);) listing.read_line(line);
  if (listing.rows < 1 || listing.columns < 1) throw std::runtime_error("Rows: or Columns: is missing or 0");

  MazeFile maze{{}, listing.start, listing.finish};
  maze.open.assign(listing.rows, std::vector<bool>(listing.columns));
  for (const Position cell : listing.cells) {
    if (!listing.contains(cell)) throw std::runtime_error("a listed cell lies outside the maze");
    maze.open[cell.row][cell.column] = true;
  }
  for (const Position end : {maze.start, maze.finish}) {
    if (!listing.contains(end) || !maze.open[end.row][end.column]) {
      throw std::runtime_error("Start: and Finish: must each name a listed cell");
    }
  }
  return maze;
}

#endif
