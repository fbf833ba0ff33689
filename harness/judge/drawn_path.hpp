// Finds the path that a redrawn grid shows. The marks say where it went, but not in what order, and it may
// run beside itself, so this is a search for a legal path through exactly the marked cells.
#pragma once

#include <optional>
#include <string>

#include "judge/cover.hpp"

namespace mazegrade {

struct DrawnPath {
  enum class Finding {
    found,
    plausible,    // The marks are too dense to settle, and nothing speaks against them.
    stops_short,  // `route` goes as far as the marks lead.
    has_stray,    // `route` reaches a goal, but no path can take in `stray` too.
    dearer,       // `route` is the best along the marks, and costs more than the bound.
  };
  Finding finding = Finding::found;
  std::optional<Route> route{};
  Position stray{};
  Cost spare_marks = 0;  // Those of a plausible drawing that `route` leaves out, and their price.
  Cost spare_cost = 0;
};

// The usual answer is settled quickly: the shortest way along the marks takes them all in. Empty for any
// other drawing, which may still be right.
std::optional<Cost> cost_if_direct(const Moves& moves, const Marks& marks, const std::string& drawn);

// `drawn` is as Marks::along() gives it. A path that costs more than `bound` is taken only for want of
// another.
DrawnPath trace_drawing(const Moves& moves, const Marks& marks, const std::string& drawn,
                        std::optional<Cost> bound, const RouteTest& test);

}  // namespace mazegrade
