#include "judge/notation.hpp"

#include <algorithm>
#include <cstdlib>

#include "support/format.hpp"

namespace mazegrade {

std::string Notation::label(Position at) const {
  if (is_far_away(at)) return "(a huge number)";
  if (is_column_first) std::swap(at.row, at.column);
  return formatted("({}{}, {})", has_levels ? formatted("{}, ", at.level + count_from) : "",
                   at.row + count_from, at.column + count_from);
}

std::string Notation::explanation() const {
  if (*this == Notation{}) return "";
  return formatted("positions are ({}{}), counted from {}", has_levels ? "level, " : "",
                   is_column_first ? "column, row" : "row, column", count_from);
}

Notation notation_of(const Assignment& assignment) {
  const Pattern& position = assignment.output.positions.item.front();
  const auto place_of = [&](Slot slot) { return std::ranges::find(position, slot, &Part::slot); };
  return {assignment.output.count_from, place_of(Slot::column) < place_of(Slot::row),
          assignment.movement.has_levels()};
}

bool is_far_away(Position at) {
  return std::max({std::abs(at.row), std::abs(at.column), std::abs(at.level)}) >= far_away;
}

}  // namespace mazegrade
