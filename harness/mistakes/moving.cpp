// Mistakes in reading the maze and in moving through it.
#include <algorithm>

#include "mistakes/mistakes.hpp"

namespace mazegrade {
namespace {

Headings swapped_turns(char cell, Heading heading) {
  return exits(cell, cell == 'L' || cell == 'R' ? opposite(heading) : heading);
}

Headings compass_turns(char cell, Heading heading) {
  return exits(cell, cell == 'L' || cell == 'R' ? Heading::north : heading);
}

template <char lost>
Headings choice_without(char cell, Heading heading) {
  return exits(cell, heading) & ~(cell == '?' ? exits(lost, heading) : 0);
}

template <char meant, char taken>
Headings taking_as(char cell, Heading heading) {
  return exits(cell == meant ? taken : cell, heading);
}

template <Heading lost>
Headings never_moving(char cell, Heading heading) {
  return exits(cell, heading) & ~only(lost);
}

template <Heading lost>
bool not_heading(const Maze&, Walker entry) {
  return entry.heading != lost;
}

bool is_no_corner(const Maze& maze, Walker entry) {
  return (entry.at.row > 0 && entry.at.row < maze.rows - 1) ||
         (entry.at.column > 0 && entry.at.column < maze.columns - 1);
}

template <Heading along>
bool corners_only_along(const Maze& maze, Walker entry) {
  return is_no_corner(maze, entry) || entry.heading == along || entry.heading == opposite(along);
}

bool is_not_first(const Maze&, Position at) { return at.row > 0 && at.column > 0; }
bool is_not_last(const Maze& maze, Position at) {
  return at.row < maze.rows - 1 && at.column < maze.columns - 1;
}

void crop_to_square(Maze& maze) {
  const int side = std::min(maze.rows, maze.columns);
  Maze square{maze.kind, side, side, {}, maze.start, maze.finish};
  for (int row = 0; row < side; ++row) square.cells.append(maze.cells, maze.index({row, 0}), side);
  maze = std::move(square);
}

bool starts_inside(const Maze& maze, Walker entry) { return maze.contains(entry.at); }

Solver square_if(bool (*fits)(const Maze&)) {
  return {.misread = crop_to_square, .copes_with = fits, .takes_entry = starts_inside};
}

void keep_first_digits(Maze& maze) {
  const auto first_digits = [](Position at) {
    while (at.row > 9) at.row /= 10;
    while (at.column > 9) at.column /= 10;
    return at;
  };
  const Maze meant = maze;
  std::ranges::fill(maze.cells, wall_cell);
  for (Position at; at.row < maze.rows; ++at.row) {
    for (at.column = 0; at.column < maze.columns; ++at.column) {
      if (meant[at] == open_cell) maze[first_digits(at)] = open_cell;
    }
  }
  maze.start = first_digits(maze.start);
  maze.finish = first_digits(maze.finish);
}

}  // namespace

std::vector<Mistake> moving_mistakes() {
  using enum Heading;
  return {
      {"left-right-swapped",
       "left and right seem to be swapped: a walker heading south has east, the right of the page, on its "
       "left",
       just({.ways_out = swapped_turns}), Kind::turns},
      {"turns-by-compass",
       "L seems always to lead west and R east, but they turn the walker from the heading that it came in "
       "with",
       just({.ways_out = compass_turns}), Kind::turns},
      {"choice-cannot-turn-back",
       "a ? seems never to send the walker back the way it came, which is one of its four choices",
       just({.ways_out = choice_without<'U'>}), Kind::turns},
      {"choice-cannot-go-straight",
       "a ? seems never to let the walker go straight on, which is one of its four choices",
       just({.ways_out = choice_without<'S'>}), Kind::turns},
      {"choice-cannot-turn-left",
       "a ? seems never to let the walker turn left, which is one of its four choices",
       just({.ways_out = choice_without<'L'>}), Kind::turns},
      {"choice-cannot-turn-right",
       "a ? seems never to let the walker turn right, which is one of its four choices",
       just({.ways_out = choice_without<'R'>}), Kind::turns},
      {"u-turn-is-trap",
       "a U seems to be a dead end, but it sends the walker back to the cell that it came from",
       just({.ways_out = taking_as<'U', 'X'>}), Kind::turns},
      {"u-turn-goes-straight",
       "a U seems to leave the heading as it was, but it turns the walker right round",
       just({.ways_out = taking_as<'U', 'S'>}), Kind::turns},
      {"trap-ignored",
       "paths seem to pass through X, but a walker that enters a trap never leaves it",
       {{"as-straight", {.ways_out = taking_as<'X', 'S'>}}, {"as-choice", {.ways_out = taking_as<'X', '?'>}}},
       Kind::turns},
      {"first-cell-ignored",
       "the walker seems to go straight through the first cell, whose letter counts like any other",
       just({.obeys_first_cell = false}), Kind::turns},
      {"side-missing",
       "one side of the maze seems never to be tried: check the cells and the heading of the entries on all "
       "four",
       {{"top", {.takes_entry = not_heading<south>}},
        {"bottom", {.takes_entry = not_heading<north>}},
        {"left", {.takes_entry = not_heading<east>}},
        {"right", {.takes_entry = not_heading<west>}}},
       Kind::turns},
      {"corner-entered-once",
       "a corner seems to be entered in only one way, but it lies on two edges, and so has two entries",
       {{"by-row", {.takes_entry = corners_only_along<east>}},
        {"by-column", {.takes_entry = corners_only_along<south>}}},
       Kind::turns},
      {"corners-skipped",
       "the corners seem never to be tried as entries: check where the loops over the edges begin and end",
       just({.takes_entry = is_no_corner}), Kind::turns},
      {"diagonal-moves", "paths seem to step diagonally, but a move goes along a row or along a column",
       just({.moves_diagonally = true}), Kind::walls},
      {"direction-missing",
       "one of the four directions seems never to be tried: check that each appears once",
       {{"north", {.ways_out = never_moving<north>}},
        {"east", {.ways_out = never_moving<east>}},
        {"south", {.ways_out = never_moving<south>}},
        {"west", {.ways_out = never_moving<west>}}},
       Kind::walls},
      {"one-digit-coordinates", "rows and columns from 10 up seem to be read as their first digit",
       just({.misread = keep_first_digits}), Kind::walls},
      {"assumes-square",
       "the height and the width seem to be mixed up, which only shows when the maze is not square",
       {{"height-for-both", square_if([](const Maze& maze) { return maze.rows <= maze.columns; })},
        {"width-for-both", square_if([](const Maze& maze) { return maze.rows >= maze.columns; })}}},
      {"bounds-too-tight",
       "paths seem never to step onto some edge of the maze: check the test for being on the board, at both "
       "ends",
       {{"first", {.may_step_to = is_not_first}},
        {"last", {.may_step_to = is_not_last}},
        {"first-row", {.may_step_to = [](const Maze&, Position at) { return at.row > 0; }}},
        {"first-column", {.may_step_to = [](const Maze&, Position at) { return at.column > 0; }}},
        {"last-row", {.may_step_to = [](const Maze& maze, Position at) { return at.row < maze.rows - 1; }}},
        {"last-column",
         {.may_step_to = [](const Maze& maze, Position at) { return at.column < maze.columns - 1; }}}}},
      {"wraps-around",
       "a step off one side seems to come back on the other: check the column before it becomes an index",
       just({.wraps_around = true}), Kind::walls},
  };
}

}  // namespace mazegrade
