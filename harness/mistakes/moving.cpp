// Mistakes in reading the maze and in moving through it.
#include <algorithm>

#include "assignment/misreadings.hpp"
#include "maze/palette.hpp"
#include "mistakes/mistakes.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

template <Direction lost>
bool not_heading(const Maze&, const Walker& entry) {
  return entry.heading != lost;
}

bool is_no_corner(const Maze& maze, const Walker& entry) {
  const Position at = step(entry.at, entry.heading);
  return (at.row > 0 && at.row < maze.rows - 1) || (at.column > 0 && at.column < maze.columns - 1);
}

template <Direction along>
bool corners_only_along(const Maze& maze, const Walker& entry) {
  return is_no_corner(maze, entry) || entry.heading == along || entry.heading == opposite(along);
}

void crop_to_square(Maze& maze) {
  const int side = std::min(maze.rows, maze.columns);
  const Maze whole = maze;
  maze.rows = maze.columns = side;
  maze.cells.resize(maze.cell_count());
  if (!maze.sides.empty()) maze.sides.resize(maze.cell_count());
  maze.for_each_position([&](Position at) {
    maze[at] = whole[at];
    if (!maze.sides.empty()) maze.sides[maze.index(at)] = whole.sides[whole.index(at)];
  });
}

void keep_first_digits(Maze& maze) {
  const auto first_digits = [](Position at) {
    while (at.row > 9) at.row /= 10;
    while (at.column > 9) at.column /= 10;
    return at;
  };
  maze.start = first_digits(maze.start);
  maze.goal = first_digits(maze.goal);
  if (maze.kind->input.listed.empty()) return;
  const Maze meant = maze;
  std::ranges::fill(maze.cells, maze.kind->input.unlisted_cell);
  maze.for_each_position([&](Position at) {
    if (meant[at] != maze.kind->input.unlisted_cell) maze[first_digits(at)] = meant[at];
  });
}

void swap_given_coordinates(Maze& maze) {
  for (Position* end : {&maze.start, &maze.goal}) std::swap(end->row, end->column);
}

bool has_room_for_swapped_ends(const Maze& maze) {
  return maze.contains({maze.start.column, maze.start.row}) &&
         maze.contains({maze.goal.column, maze.goal.row});
}

void open_cell(Maze& maze, std::size_t index) {
  const Movement& rules = maze.kind->movement;
  if (rules.cells[maze.cells[index]].blocks()) maze.cells[index] = Palette(rules).plain;
}

void add_entries(Mistakes& all) {
  using enum Direction;
  const auto add = [&](const char* id, const char* variant, const char* advice,
                       bool (*takes)(const Maze&, const Walker&)) {
    all.push_back({id, variant, advice, {.takes_start = takes}});
  };
  constexpr const char* side =
      "one side of the maze seems never to be tried: check the cells and the heading of the entries on all "
      "four";
  add("side-missing", "top", side, not_heading<down>);
  add("side-missing", "bottom", side, not_heading<up>);
  add("side-missing", "left", side, not_heading<right>);
  add("side-missing", "right", side, not_heading<left>);
  constexpr const char* corner =
      "a corner seems to be entered in only one way, but it lies on two edges, and so has two entries";
  add("corner-entered-once", "by-row", corner, corners_only_along<right>);
  add("corner-entered-once", "by-column", corner, corners_only_along<down>);
  add("corners-skipped", "",
      "the corners seem never to be tried as entries: check where the loops over the edges begin and end",
      is_no_corner);
}

void add_bounds(Mistakes& all) {
  const auto add = [&](const char* variant, bool (*may_step_to)(const Maze&, Position)) {
    all.push_back({"bounds-too-tight",
                   variant,
                   "paths seem never to step onto some edge of the maze: check the test for being on the "
                   "board, at both ends",
                   {.may_step_to = may_step_to}});
  };
  add("first", [](const Maze&, Position at) { return at.row > 0 && at.column > 0; });
  add("last",
      [](const Maze& maze, Position at) { return at.row < maze.rows - 1 && at.column < maze.columns - 1; });
  add("first-row", [](const Maze&, Position at) { return at.row > 0; });
  add("first-column", [](const Maze&, Position at) { return at.column > 0; });
  add("last-row", [](const Maze& maze, Position at) { return at.row < maze.rows - 1; });
  add("last-column", [](const Maze& maze, Position at) { return at.column < maze.columns - 1; });
}

// Moves that few paths need, and so are easy to leave out.
void add_moves_left_out(Mistakes& all, const Movement& right) {
  const Directions backward = only(Direction::up) | only(Direction::left);
  if (right.goal == Goal::bottom_right && (right.ways() & (backward | all_diagonal)) == backward) {
    Movement rules = right;
    std::erase_if(rules.directions, [&](Direction way) { return is_among(way, backward); });
    all.push_back({"only-right-and-down",
                   "",
                   "paths seem never to go up or left, but the way to the goal may first lead away from it",
                   {.rules = std::move(rules)}});
  }
  if (right.turn_cost > 0) {
    const auto forbid_turning_back = [](SearchPlan& plan) {
      plan.allows = [](const Walker& from, Direction way, const Walker&) {
        return from.heading != opposite(way);
      };
    };
    all.push_back(
        {"never-turns-back",
         "",
         "the walker seems never to turn right round, but it may, for the cost of two quarter turns",
         {.searches = forbid_turning_back}});
  }
}

void add_keys(Mistakes& all, const Movement& right) {
  constexpr std::size_t most_keys_confused = 4;
  if (!right.has_keys() || right.keys != Keys::kept) return;
  all.push_back({"keys-used-up",
                 "",
                 "a key seems to be gone once it has opened a door, but it is kept",
                 {.uses_up_keys = true}});
  for (std::size_t one = 0; right.key_names.size() <= most_keys_confused && one < right.key_names.size();
       ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      Movement rules = right;
      for (Cell& cell : rules.cells) {
        if (cell.door == one || cell.door == other)
          cell.door = static_cast<std::uint8_t>(one + other - cell.door);
      }
      const auto names =
          std::pair(printable_line(right.key_names[other]), printable_line(right.key_names[one]));
      all.push_back(
          {"keys-mixed-up",
           formatted("{}-and-{}", names.first, names.second),
           formatted("the keys {} and {} seem to open each other's doors", names.first, names.second),
           {.rules = std::move(rules)}});
    }
  }
}

void add_reading(Mistakes& all, const Assignment& assignment) {
  const Movement& rules = assignment.movement;
  if (!assignment.is_square()) {
    constexpr const char* advice =
        "the height and the width seem to be mixed up, which only shows when the maze is not square";
    all.push_back({"assumes-square", "height-for-both", advice, {crop_to_square, [](const Maze& maze) {
                                                                   return maze.rows <= maze.columns;
                                                                 }}});
    all.push_back({"assumes-square", "width-for-both", advice, {crop_to_square, [](const Maze& maze) {
                                                                  return maze.rows >= maze.columns;
                                                                }}});
  }
  const bool has_given_end = rules.start == Start::given || rules.goal == Goal::given;
  if (has_given_end || !assignment.input.listed.empty())
    all.push_back({"one-digit-coordinates",
                   "",
                   "rows and columns from 10 up seem to be read as their first digit",
                   {keep_first_digits}});
  if (has_given_end && assignment.input.has_grid())
    all.push_back({"ends-misread",
                   "",
                   "the row and the column of the start and the goal seem to be read the wrong way round",
                   {swap_given_coordinates, has_room_for_swapped_ends}});
  if (rules.start == Start::top_left)
    all.push_back({"start-on-a-wall",
                   "",
                   "a path seems to start even where the first corner is a wall",
                   {[](Maze& maze) { open_cell(maze, 0); }}});
  if (rules.goal == Goal::bottom_right)
    all.push_back({"goal-on-a-wall",
                   "",
                   "a path seems to end in the last corner even where that is a wall",
                   {[](Maze& maze) { open_cell(maze, maze.cells.size() - 1); }}});
  if (assignment.input.gives(Slot::tile))
    all.push_back({"costs-not-read",
                   "",
                   "the tiles seem to have fixed costs, but each maze gives its own",
                   {[](Maze& maze) { maze.costs.clear(); }}});
  if (assignment.has_sides())
    all.push_back({"wall-ignored",
                   "between-cells",
                   "paths seem to pass through the walls between cells",
                   {[](Maze& maze) { maze.sides.clear(); }}});
  if (assignment.input.has_many)
    all.push_back({"one-maze-only",
                   "",
                   "only the first maze seems to be answered, but an input may have many",
                   {.reads_one_maze = true}});
  if (!assignment.output.flaws_to_try.empty())
    all.push_back(
        {"malformed-not-refused",
         "",
         "a malformed maze does not get the answer that is laid down for it: check that you look for flaws "
         "before you search, and compare your words and exit status with the handout's",
         {.refuses_malformed = false}});
}

}  // namespace

void add_moving_mistakes(Mistakes& all, const Assignment& assignment) {
  for (Misreading& one : misreadings_of(assignment))
    all.push_back({one.id, one.variant, one.advice, {.rules = std::move(one.rules)}});
  if (assignment.movement.start == Start::edges) {
    if (assignment.movement.has_heading()) {
      all.push_back(
          {"first-cell-ignored",
           "",
           "the walker seems to go straight through the first cell, whose letter counts like any other",
           {.searches = [](SearchPlan& plan) { plan.obeys_first_cell = false; }}});
    }
    add_entries(all);
  }
  if (!assignment.promises.border) add_bounds(all);
  add_moves_left_out(all, assignment.movement);
  add_keys(all, assignment.movement);
  add_reading(all, assignment);
}

}  // namespace mazegrade
