#include "judge/walk.hpp"

#include <algorithm>
#include <cstdlib>

#include "maze/position_text.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// A huge number is shown as it was printed.
std::string shown(Position at, std::string_view written) {
  return is_far_away(at) ? excerpt(written) : to_text(at);
}

Position nearest_cell(const Maze& maze, Position at) {
  return {std::clamp(at.row, 0, maze.rows - 1), std::clamp(at.column, 0, maze.columns - 1)};
}

}  // namespace

Walk::Walk(const Maze& maze) : maze_(maze), visited_(maze.kind == Kind::walls ? maze.cells.size() : 0) {}

std::optional<Misstep> Walk::go(Position to, std::string_view written) {
  std::optional<Misstep> misstep = ++line_ == 1 ? begin(to, written) : move(to, written);
  if (misstep) return misstep;
  at_ = to;
  if (maze_.kind == Kind::walls) visited_[maze_.index(to)] = true;
  return std::nullopt;
}

std::optional<Misstep> Walk::begin(Position at, std::string_view written) const {
  const auto refuse = [&](std::string_view reason) {
    return Misstep{Fault::bad_entry, formatted("line 1 is {}, {}", shown(at, written), reason),
                   maze_.contains(at) ? std::optional(at) : std::nullopt};
  };
  if (maze_.kind == Kind::walls) {
    if (at == maze_.start) return std::nullopt;
    return refuse(formatted("but a path begins at the start, {}", to_text(maze_.start)));
  }
  if (heading_between(at, nearest_cell(maze_, at))) return std::nullopt;
  return refuse(
      formatted("{} a path begins one step outside an edge cell: in row -1 or {}, or in column -1 or {}",
                maze_.contains(at) ? "which is on the board, but" : "but", maze_.rows, maze_.columns));
}

std::optional<Misstep> Walk::move(Position to, std::string_view written) {
  const auto refuse = [&](Fault fault, std::string_view reason, Position guilty) {
    return Misstep{fault, formatted("line {} goes to {}, {}", line_, shown(to, written), reason),
                   nearest_cell(maze_, guilty)};
  };
  if (has_arrived()) {
    return refuse(
        Fault::past_goal,
        formatted("but the path had reached the {} at {} and should end there", goal_word(), to_text(at_)),
        at_);
  }
  if (to == at_) {
    return Misstep{
        Fault::jump,
        formatted("line {} repeats {}, but each line is one step on from the last", line_, to_text(to)),
        nearest_cell(maze_, to)};
  }
  const std::optional<Heading> heading = heading_between(at_, to);
  if (!heading) {
    const bool diagonal = std::abs(to.row - at_.row) == 1 && std::abs(to.column - at_.column) == 1;
    const std::string_view how = diagonal ? "a diagonal step from" : "which is not next to";
    const std::string ways = maze_.kind == Kind::turns ? "; " + ways_on() : "";
    return refuse(Fault::jump, formatted("{} {}{}", how, to_text(at_), ways), at_);
  }
  if (!maze_.contains(at_) && !maze_.contains(to)) return refuse(Fault::bad_entry, "but " + ways_on(), at_);
  if (maze_.contains(at_) && (exits(maze_[at_], heading_) & only(*heading)) == 0) {
    return refuse(Fault::forbidden_move, "but " + ways_on(), at_);
  }
  if (!maze_.contains(to)) return refuse(Fault::off_board, "which is off the board", at_);
  if (maze_[to] == 'X') return refuse(Fault::trap, "which is an X: a trap, with no way out", to);
  if (maze_[to] == wall_cell) return refuse(Fault::wall, "which is a wall", to);
  if (maze_.kind == Kind::walls && visited_[maze_.index(to)]) {
    return refuse(Fault::repeated_cell, "where the path has already been", to);
  }
  heading_ = *heading;
  return std::nullopt;
}

std::optional<Misstep> Walk::stop() const {
  if (has_arrived()) return std::nullopt;
  const std::string goal = maze_.kind == Kind::turns ? "a goal" : "the finish, " + to_text(maze_.finish);
  return Misstep{
      Fault::stops_short,
      formatted("the path stops at {} on line {}, before it reaches {}", to_text(at_), line_, goal),
      nearest_cell(maze_, at_)};
}

// The legal moves of a walker in a turns maze.
std::string Walk::ways_on() const {
  if (!maze_.contains(at_)) {
    return formatted("from {} the only way in is to {}", to_text(at_), to_text(nearest_cell(maze_, at_)));
  }
  std::vector<std::string> ways;
  std::string way_off;
  for (const Heading heading : headings) {
    if ((exits(maze_[at_], heading_) & only(heading)) == 0) continue;
    const Position to = step(at_, heading);
    if (maze_.contains(to)) {
      ways.push_back(formatted("{} to {}", name_of(heading), to_text(to)));
    } else {
      way_off = formatted("{} off the board, so no path can go through it that way", name_of(heading));
    }
  }
  return formatted("the {} at {}, entered heading {}, leads {}", maze_[at_], to_text(at_), name_of(heading_),
                   ways.empty() ? way_off : join(ways, " or "));
}

}  // namespace mazegrade
