// A list may stand for several paths: one that leaves out an end, or one whose positions are joined by two
// different moves. It is right if any of those paths is.
#pragma once

#include <functional>
#include <vector>

#include "judge/walk.hpp"

namespace mazegrade {

// What a list says of each position, from the start to the goal. That may be nothing.
using Steps = std::vector<Step>;

// Whether this pattern for the first or the last item does not say where that is.
inline bool leaves_out(const std::optional<Pattern>& end) {
  return end && !has_slot(*end, Slot::row) && !has_slot(*end, Slot::index);
}

bool lists_are_ambiguous(const Assignment& assignment);

// Whether some path that ends at its first goal fits all of `lists`, makes only moves that `allows`, and
// `is_right`.
bool has_listed_route(const Moves& moves, const std::vector<Steps>& lists,
                      const std::function<bool(Position from, Direction way)>& allows,
                      const std::function<bool(const Route&)>& is_right);

}  // namespace mazegrade
