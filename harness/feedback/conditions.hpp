// Things that may be true of a maze, and may be what sets a program's failures apart from its passes.
#pragma once

#include <string>
#include <vector>

#include "maze/maze.hpp"

namespace mazegrade {

struct Condition {
  // In the order in which they are preferred, where several fit as well.
  enum class Sort { shape, solution, ends, every_path, cells, some_path, measure };

  Sort sort = Sort::shape;
  std::string words{};  // Follows "when". Printable.
  std::string id{};     // Follows "fails-only-".

  bool operator==(const Condition& other) const { return sort == other.sort && words == other.words; }
  bool operator<(const Condition& other) const {
    return sort != other.sort ? sort < other.sort : words < other.words;
  }
};

// All that hold, sorted.
std::vector<Condition> conditions_of(const Maze& maze);

}  // namespace mazegrade
