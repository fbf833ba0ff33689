// A line of text with fields, such as "({row}, {column})". One pattern serves for writing and for reading.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assignment/direction.hpp"

namespace mazegrade {

// What a part of a pattern stands for. Each position takes three in a row.
enum class Slot : std::uint8_t {
  row,
  column,
  level,
  other_row,
  other_column,
  other_level,
  start_row,
  start_column,
  start_level,
  goal_row,
  goal_column,
  goal_level,
  index,
  other_index,
  rows,
  columns,
  levels,
  size,
  count,
  tiles,
  mazes,
  number,
  step,
  steps,
  cost,
  reached,
  // Words.
  cell,
  tile,
  move,
  next_move,
  // Whole lists, which the pattern's user reads and writes.
  positions,
  moves,
  grid,
  maze,
  input,
  comments,
  text
};
template <>
inline constexpr std::array names<Slot>{
    "row",       "column",       "level",       "other_row", "other_column", "other_level",
    "start_row", "start_column", "start_level", "goal_row",  "goal_column",  "goal_level",
    "index",     "other_index",  "rows",        "columns",   "levels",       "size",
    "count",     "tiles",        "mazes",       "number",    "step",         "steps",
    "cost",      "reached",      "cell",        "tile",      "move",         "next_move",
    "positions", "moves",        "grid",        "maze",      "input",        "comments"};

constexpr bool is_coordinate(Slot slot) { return slot < Slot::rows; }
constexpr bool is_number(Slot slot) { return slot < Slot::cell; }
constexpr bool is_word(Slot slot) { return slot >= Slot::cell && slot < Slot::positions; }
constexpr bool is_list(Slot slot) { return slot >= Slot::positions && slot < Slot::text; }
constexpr bool has_own_lines(Slot slot) { return slot >= Slot::grid && slot < Slot::text; }

struct Part {
  Slot slot = Slot::text;
  std::string text{};
  int offset = 0;                    // Added to a number as it is written.
  std::vector<std::string> words{};  // The text of each value of a word. Some values have none.
  bool operator==(const Part&) const = default;
};

using Pattern = std::vector<Part>;
using Patterns = std::vector<Pattern>;

bool has_slot(const Pattern& pattern, Slot slot);
bool has_slot(const Patterns& patterns, Slot slot);

// A coordinate further from zero than this reads as this, which is outside every maze.
inline constexpr int far_away = 1'000'000'000;

class Values {
 public:
  long long& operator[](Slot slot) { return values_[static_cast<std::size_t>(slot)]; }
  long long operator[](Slot slot) const { return values_[static_cast<std::size_t>(slot)]; }

  // `row` is the first of a position's three slots.
  Position position(Slot row) const {
    const auto* three = &values_[static_cast<std::size_t>(row)];
    const auto near = [](long long value) {
      return static_cast<int>(std::clamp<long long>(value, -far_away, far_away));
    };
    return {near(three[0]), near(three[1]), near(three[2])};
  }

  void set_position(Slot row, Position at) {
    auto* three = &values_[static_cast<std::size_t>(row)];
    three[0] = at.row;
    three[1] = at.column;
    three[2] = at.level;
  }

 private:
  std::array<long long, static_cast<std::size_t>(Slot::positions)> values_{};
};

// What may differ from the pattern. Blanks at the end of a line never matter.
enum class Leeway {
  none,
  spacing,
  typing,  // Also letter case, and zeros before a number.
};

// Takes what `parts` describe off the front of `text`, and says whether all of it was there. If not, `text`
// is left where it went wrong, or at the first whole list.
bool take(std::span<const Part> parts, std::string_view& text, Values& values, Leeway leeway);
bool take_text(std::string_view wanted, std::string_view& text, Leeway leeway);

// Whether `parts` describe all of `line`.
inline bool matches(std::span<const Part> parts, std::string_view line, Values& values, Leeway leeway) {
  return take(parts, line, values, leeway) && line.empty();
}

void append(std::string& text, std::span<const Part> parts, const Values& values);
std::string filled(std::span<const Part> parts, const Values& values);

// A line of text for each pattern.
std::string lines_filled(const Patterns& patterns, const Values& values);

// For a message: "({row}, {column})" is "(ROW, COLUMN)".
std::string outline_of(std::span<const Part> parts);

}  // namespace mazegrade
