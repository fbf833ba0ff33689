// Decides whether a program's output is a right answer to a maze, and if not, names the first fault.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "maze/maze.hpp"

namespace mazegrade {

enum class Accept { shortest, any_path };
template <>
inline constexpr std::array names<Accept>{"shortest", "any-path"};

enum class Spacing { exact, any };
template <>
inline constexpr std::array names<Spacing>{"exact", "any"};

struct Rules {
  Accept accept = Accept::shortest;
  Spacing spacing = Spacing::exact;
};

enum class Fault {
  none,
  bad_format,
  bad_entry,
  jump,
  forbidden_move,
  trap,
  wall,
  off_board,
  repeated_cell,
  stops_short,
  past_goal,
  too_long,
  path_where_none,
  no_path
};
template <>
inline constexpr std::array names<Fault>{
    "none",          "bad-format",  "bad-entry", "jump",     "forbidden-move",  "trap",   "wall", "off-board",
    "repeated-cell", "stops-short", "past-goal", "too-long", "path-where-none", "no-path"};

// Consecutive lines of an answer.
struct PathPiece {
  int first_line = 1;
  int total_lines = 0;
  Path positions{};
};

struct Judgement {
  Fault fault = Fault::none;
  int line = 0;           // Of the output, from 1. Zero when no one line is at fault.
  std::string message{};  // Printable. Empty for a right answer.
  PathPiece printed{};    // As far as the output could be read. At most 200 lines of each, around the fault.
  PathPiece shortest{};
  std::optional<Position> guilty_cell{};  // The one whose rule was broken.
};

Judgement judge_answer(const Maze& maze, std::string_view output, Rules rules);

// The same, in memory that does not grow with the output. `more` returns its next bytes, and none at its end.
Judgement judge_stream(const Maze& maze, const std::function<std::string_view()>& more, Rules rules);

// Where the attention goes: the guilty cell, or else where the printed path ends or the shortest begins.
Position focus_of(const Judgement& judgement);

}  // namespace mazegrade
