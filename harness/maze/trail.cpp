#include "maze/trail.hpp"

namespace mazegrade {

Trail trail_of(const Moves& moves, const Route& route) {
  Trail trail{.cost = route.cost};
  trail.footsteps.reserve(route.moves.size() + 1);
  Walker walker = route.start;
  for (const Direction way : route.moves) {
    trail.footsteps.push_back({walker.at, way});
    walker = moves.go(walker, way, [&](Position at) { trail.footsteps.push_back({at, way, true}); }).to;
  }
  trail.footsteps.push_back({walker.at});
  return trail;
}

Path stops_of(const Moves& moves, const Route& route) {
  Path path;
  for (const Footstep& footstep : trail_of(moves, route).footsteps) {
    if (!footstep.is_passed) path.push_back(footstep.at);
  }
  return path;
}

}  // namespace mazegrade
