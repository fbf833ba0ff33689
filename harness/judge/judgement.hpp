// What the judge is told to accept, and what it finds.
#pragma once

#include <optional>
#include <string>

#include "assignment/assignment.hpp"

namespace mazegrade {

enum class Spacing { exact, any };
template <>
inline constexpr std::array names<Spacing>{"exact", "any"};

struct Rules {
  Accept accept = Accept::shortest;
  Spacing spacing = Spacing::exact;

  Leeway leeway() const { return spacing == Spacing::any ? Leeway::spacing : Leeway::none; }
};

enum class Fault {
  none,
  bad_format,
  bad_entry,
  jump,
  forbidden_move,
  trap,
  wall,
  door,
  off_board,
  repeated_cell,
  stops_short,
  past_goal,
  too_long,
  other_path,
  wrong_number,
  wrong_mark,
  path_where_none,
  no_path,
  other_output,
  wrong_status
};
template <>
inline constexpr std::array names<Fault>{
    "none",         "bad-format",  "bad-entry",    "jump",          "forbidden-move",  "trap",
    "wall",         "door",        "off-board",    "repeated-cell", "stops-short",     "past-goal",
    "too-long",     "other-path",  "wrong-number", "wrong-mark",    "path-where-none", "no-path",
    "other-output", "wrong-status"};

// Consecutive positions of a path. They are counted from 1 as lines, which in most assignments they are.
struct PathPiece {
  int first_line = 1;
  int total_lines = 0;
  Path positions{};
};

struct Misstep {
  Fault fault = Fault::none;
  std::string message{};  // Printable. Empty for a right answer.
  int line = 0;           // Of the output, from 1. Zero when no one line is at fault.
  int place = 0;          // Of the faulty position in the path, from 1. Zero when no one is at fault.
  std::optional<Position> guilty_cell{};  // The one whose rule was broken.
};

struct Judgement : Misstep {
  std::size_t maze = 0;        // Which of the input's mazes the rest is about: the faulty one, or the last.
  std::optional<Cost> cost{};  // Of a right answer. Empty where there is no path.
  PathPiece printed{};         // As far as the output could be read. At most 200 positions, around the fault.
  PathPiece shortest{};        // The same of a right path. Only beside a fault.
};

// Where the attention goes: the guilty cell, or else where the printed path ends or the right one begins.
inline Position focus_of(const Judgement& judgement) {
  if (judgement.guilty_cell) return *judgement.guilty_cell;
  const Path& printed = judgement.printed.positions;
  if (!printed.empty()) return judgement.place == 1 ? printed.front() : printed.back();
  return judgement.shortest.positions.empty() ? Position{} : judgement.shortest.positions.front();
}

}  // namespace mazegrade
