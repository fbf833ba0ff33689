// Mistakes in printing a path that was found.
#include <algorithm>

#include "mistakes/mistakes.hpp"

namespace mazegrade {
namespace {

template <Position (*change)(Position, const Maze&)>
void each_line(Path& path, const Maze& maze) {
  for (Position& at : path) at = change(at, maze);
}

Position swapped(Position at, const Maze&) { return {at.column, at.row}; }
Position from_one(Position at, const Maze&) { return {at.row + 1, at.column + 1}; }
Position in_8_bits(Position at, const Maze&) { return {(at.row + 1) % 256 - 1, (at.column + 1) % 256 - 1}; }

Position as_unsigned(Position at, const Maze&) {
  return {at.row < 0 ? far_away : at.row, at.column < 0 ? far_away : at.column};
}

Position through_16_bit_index(Position at, const Maze& maze) {
  const int index = static_cast<std::uint16_t>(maze.index(at));
  return maze.contains(at) ? Position{index / maze.columns, index % maze.columns} : at;
}

template <int shift>
Position far_side_moved(Position at, const Maze& maze) {
  return {at.row + (at.row == maze.rows ? shift : 0), at.column + (at.column == maze.columns ? shift : 0)};
}

Position far_sides_swapped(Position at, const Maze& maze) {
  return {at.row == maze.rows ? maze.columns : at.row, at.column == maze.columns ? maze.rows : at.column};
}

void drop_first(Path& path, const Maze&) { path.erase(path.begin()); }

}  // namespace

std::vector<Mistake> printing_mistakes() {
  return {
      {"row-column-swapped", "positions seem to be printed as (column, row), but the row comes first",
       just({.misprint = each_line<swapped>})},
      {"path-reversed", "the path seems to be printed backwards, from its end to its beginning",
       just({.misprint = [](Path& path, const Maze&) { std::ranges::reverse(path); }})},
      {"entry-line-missing",
       "the first line seems to be missing: it is the position off the board that the walker enters from",
       just({.misprint = drop_first}), Kind::turns},
      {"start-line-missing", "the first line seems to be missing: the path includes the start",
       just({.misprint = drop_first}), Kind::walls},
      {"goal-line-missing", "the last line seems to be missing: the path includes the cell where it ends",
       just({.misprint = [](Path& path, const Maze&) { path.pop_back(); }})},
      {"counts-from-one", "rows and columns seem to be counted from 1, but they are counted from 0",
       just({.misprint = each_line<from_one>})},
      {"far-entry-misplaced",
       "the first line seems wrong for entries from the bottom or the right, where it is in row = height or "
       "column = width",
       {{"too-near", {.misprint = each_line<far_side_moved<-1>>}},
        {"too-far", {.misprint = each_line<far_side_moved<1>>}},
        {"sides-swapped", {.misprint = each_line<far_sides_swapped>}}},
       Kind::turns},
      {"unsigned-entry",
       "-1 seems to come out as a huge number, which is what an unsigned type such as size_t does to it",
       just({.misprint = each_line<as_unsigned>}), Kind::turns},
      {"space-missing",
       "the paths seem right but for their spacing: one space after the comma, and none elsewhere",
       just({.layout = Layout::tight}), Kind::turns},
      {"dead-ends-kept", "cells seem to stay in the path after the search has backed out of them",
       just({.depth_first = true, .prints_dead_ends = true}), Kind::walls},
      {"prints-when-unsolvable",
       "a message seems to be printed when there is no path, but the right output is none at all",
       just({.says_of_no_path = any_words})},
      {"narrow-integers",
       {},
       {{"8-bit-position", {.misprint = each_line<in_8_bits>}, MazeRecipe{"long-path", 3, 300}},
        {"16-bit-index", {.misprint = each_line<through_16_bit_index>}, MazeRecipe{"long-path", 260, 260}}}},
  };
}

}  // namespace mazegrade
