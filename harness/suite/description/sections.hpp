// The parts of a description, in the order in which they are read. Each takes the whole of it as `root`.
#pragma once

#include <functional>

#include "assignment/assignment.hpp"
#include "suite/field.hpp"

namespace mazegrade {

// Refuses text that needs quotes and has none. It goes by the lines, since YAML may make no sense of them.
void check_typing(std::string_view text, std::string_view file);

inline constexpr std::uint64_t dearest = 1'000'000;

void read_cells(const Field& root, Assignment& assignment);
void read_input_format(const Field& root, Assignment& assignment);
void read_movement(const Field& root, Assignment& assignment);
void read_output_format(const Field& root, Assignment& assignment);

// Refuses rules that cannot go together.
void check_rules(const Field& root, const Assignment& assignment);

// Writes a few mazes and their answers, and refuses a form that does not read back.
void try_out(const Field& root, const Kind& kind);

// The value of `key` in the section of that name, or else the nearest thing above it, for an error's line.
Field nearest(const Field& root, std::string_view section, std::string_view key = "");

// By a name on the page or on the compass.
std::optional<Direction> direction_named(std::string_view name);
Direction direction_in(const Field& field);

// The code of the cell that is written so.
char cell_named(const Field& field, std::string_view text, const Assignment& assignment);

// Reads patterns that may have some fields and no others.
class PatternReader {
 public:
  PatternReader(const Assignment& assignment, int count_from, ByDirection<std::string> moves = {})
      : assignment_(assignment), count_from_(count_from), moves_(std::move(moves)) {}

  using Slots = std::vector<Slot>;

  Pattern pattern(const Field& field, const Slots& allowed) const {
    return parse(field, field.exact_text(), allowed);
  }
  Pattern parse(const Field& field, std::string_view text, const Slots& allowed) const;

  // From a list of lines, or from one text with any number of them. None if `owner` has no such key.
  Patterns lines(const Field& owner, std::string_view key, const Slots& allowed) const;

 private:
  Part field_part(const Field& field, std::string_view inside, const Slots& allowed) const;

  const Assignment& assignment_;
  int count_from_;
  ByDirection<std::string> moves_;
};

// Refuses a pattern that gives only part of the position that starts at the slot `row`.
void check_position(const Field& field, const std::function<bool(Slot)>& has, Slot row, bool has_levels);

}  // namespace mazegrade
