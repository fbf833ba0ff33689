#include "judge/listed_route.hpp"

#include <algorithm>

namespace mazegrade {

bool lists_are_ambiguous(const Assignment& assignment) {
  const Movement& rules = assignment.movement;
  const OutputFormat& format = assignment.output;
  return rules.wrap != Wrap::never || rules.has_portals() || rules.has_pipes() ||
         leaves_out(format.positions.last) ||
         (rules.start == Start::edges && (format.shows(Slot::moves) || leaves_out(format.positions.first)));
}

bool has_listed_route(const Moves& moves, const std::vector<Steps>& lists,
                      const std::function<bool(Position from, Direction way)>& allows,
                      const std::function<bool(const Route&)>& is_right) {
  const std::size_t length = lists.front().size();
  if (length == 0 || std::ranges::any_of(lists, [&](const Steps& list) { return list.size() != length; }))
    return false;
  const auto fits = [&](std::size_t place, Direction way, Position to) {
    return std::ranges::all_of(lists, [&](const Steps& list) {
      const Step& step = list[place];
      return step.to.value_or(to) == to && (step.way == Direction::none || step.way == way);
    });
  };
  struct Stop {
    Walker walker;
    Direction way;
    Cost cost;
    std::size_t place;
  };
  for (const Walker& start : moves.starts()) {
    if (!fits(0, Direction::none, start.at)) continue;
    Route route{start};
    std::vector<Stop> pending{{start, Direction::none, moves.cost_at(start), 0}};
    for (std::size_t work = 0; !pending.empty() && work < 100'000 + 20 * length; ++work) {
      const Stop stop = pending.back();
      pending.pop_back();
      route.moves.resize(stop.place);
      if (stop.place > 0) route.moves.back() = stop.way;
      route.cost = stop.cost;
      const bool is_last = stop.place + 1 == length;
      if (moves.has_arrived(stop.walker) != is_last) continue;
      if (is_last) {
        if (is_right(route)) return true;
        work += length + moves.state_count() / 64;
        continue;
      }
      moves.for_each_move(stop.walker, [&](Direction way, const Walker& to, std::size_t) {
        if (fits(stop.place + 1, way, to.at) && allows(stop.walker.at, way))
          pending.push_back({to, way, stop.cost + moves.cost_of(stop.walker, way, to), stop.place + 1});
      });
    }
  }
  return false;
}

}  // namespace mazegrade
