// How messages and drawings name a cell: in the order, and from the number, that the assignment's answers
// use.
#pragma once

#include <string>

#include "assignment/assignment.hpp"

namespace mazegrade {

struct Notation {
  int count_from = 0;
  bool is_column_first = false;
  bool has_levels = false;

  // "(1, 2)", with the level first if there are levels.
  std::string label(Position at) const;

  // Empty for (row, column) from 0.
  std::string explanation() const;

  bool operator==(const Notation&) const = default;
};

Notation notation_of(const Assignment& assignment);

bool is_far_away(Position at);

}  // namespace mazegrade
