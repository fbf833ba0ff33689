// Dijkstra's search, for optimum_of() where moves differ in their costs.
#pragma once

#include "maze/optimum.hpp"

namespace mazegrade {

std::optional<Optimum> cheapest_first(const Moves& moves, bool with_route);

}  // namespace mazegrade
