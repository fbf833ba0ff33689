// Counts the marks that a path to a goal could still take in. Those behind a cell that is the only way to
// them do not count, since the path could not come back.
#pragma once

#include <vector>

#include "judge/drawing.hpp"
#include "maze/state_set.hpp"

namespace mazegrade {

// Only for a drawing that is_simple(). It takes each move to be legal both ways, so it may count too many.
class MarksAhead {
 public:
  explicit MarksAhead(const Drawing& drawing);

  // Less `from` itself, and by cells whose indices are not in `used`. Empty if no goal is in reach.
  std::optional<Cost> from(Position from, const StateSet& used);

  // How many cells the last call looked at.
  std::size_t work() const { return met_.size(); }

 private:
  struct Visit {
    Position at;
    Directions untried;
    int earliest;  // The least number of a cell that this one, or any found through it, is next to.
    Cost marks;
  };

  Visit meet(Position at);
  Visit search(Position goal, const StateSet& used);

  const Drawing& drawing_;
  Path goals_;
  std::vector<int> numbers_;  // For each cell, in the order in which the search met them. Zero until then.
  std::vector<std::size_t> met_;
  std::vector<Visit> stack_;
};

}  // namespace mazegrade
