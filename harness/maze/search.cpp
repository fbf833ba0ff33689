#include "maze/search.hpp"

#include <algorithm>
#include <tuple>

#include "maze/optimum.hpp"

namespace mazegrade {

SearchPlan plan_for(Accept accept, const Movement& rules) {
  SearchPlan plan{accept == Accept::queue ? Frontier::queue : Frontier::stack, rules.directions,
                  accept == Accept::recursion};
  // Recursion takes its first direction first, and a stack its last.
  if (accept == Accept::recursion) std::ranges::reverse(plan.order);
  return plan;
}

Search::Search(const Moves& moves, SearchPlan plan)
    : moves_(moves),
      plan_(std::move(plan)),
      seen_(moves.state_count()),
      latest_(plan_.overwrites_parents ? moves.state_count() : 0) {}

std::optional<Route> Search::from(std::span<const Walker> starts) {
  nodes_.clear();
  pending_.clear();
  visited_.clear();
  head_ = 0;
  sighted_ = no_node;
  for (const Walker& start : starts) offer({start, no_node, Direction::none, moves_.cost_at(start)});
  while (head_ < pending_.size() && !gave_up_) {
    if (sighted_ != no_node) return route_to(sighted_);
    const int node = take();
    const Walker walker = nodes_[node].walker;
    if (plan_.marks_on_arrival && !remember(walker)) continue;
    visited_.push_back(node);
    if (moves_.has_arrived(walker) && (plan_.sees_goal_in_first_cell || !is_first_cell(nodes_[node])))
      return route_to(node);
    gave_up_ = is_forgetful() && nodes_.size() > 1000 + 4 * moves_.maze().cells.size();
    leave(node);
  }
  return std::nullopt;
}

Path Search::visited() const {
  Path path;
  for (const int node : visited_) path.push_back(nodes_[node].walker.at);
  return path;
}

bool Search::is_dearer(int one, int other) const {
  const auto rank = [&](int node) {
    return std::tuple(nodes_[node].cost, moves_.state_of(nodes_[node].walker) * plan_.tie_breaker, node);
  };
  return rank(one) > rank(other);
}

int Search::take() {
  if (plan_.frontier == Frontier::cheapest_first)
    std::ranges::pop_heap(pending_, [&](int one, int other) { return is_dearer(one, other); });
  const int node = plan_.frontier == Frontier::queue ? pending_[head_++] : pending_.back();
  if (plan_.frontier != Frontier::queue) pending_.pop_back();
  return plan_.overwrites_parents ? latest_[moves_.state_of(nodes_[node].walker)] : node;
}

void Search::offer(const Node& node) {
  const auto number = static_cast<int>(nodes_.size());
  // A walker off the board has one way in, so it is no choice to be kept for later.
  if (!moves_.maze().contains(node.walker.at)) {
    nodes_.push_back(node);
    return leave(number);
  }
  const bool is_marked = !plan_.marks_on_arrival && (plan_.marks_start || node.parent != no_node);
  if (is_marked && !remember(node.walker)) return;
  if (plan_.overwrites_parents) latest_[moves_.state_of(node.walker)] = number;
  if (plan_.stops_on_sight && sighted_ == no_node && moves_.has_arrived(node.walker)) sighted_ = number;
  nodes_.push_back(node);
  pending_.push_back(number);
  if (plan_.frontier == Frontier::cheapest_first)
    std::ranges::push_heap(pending_, [&](int one, int other) { return is_dearer(one, other); });
}

void Search::leave(int node) {
  const Node from = nodes_[node];
  const bool goes_straight =
      !plan_.obeys_first_cell && is_first_cell(from) && from.walker.heading != Direction::none;
  const Directions ways = goes_straight ? only(from.walker.heading) : moves_.ways_out(from.walker);
  if (plan_.shuffles != nullptr && !std::has_single_bit(ways)) plan_.shuffles->shuffle(plan_.order);
  const auto try_way = [&](Direction way) {
    auto [to, obstacle] = moves_.go(from.walker, way);
    if (obstacle != Obstacle::none || (plan_.allows && !plan_.allows(from.walker, way, to))) return;
    if (plan_.remembers == Remembers::previous_cell && from.parent != no_node &&
        nodes_[from.parent].walker.at == to.at)
      return;
    if (plan_.after_move) plan_.after_move(from.walker, way, to);
    offer({to, node, way, from.cost + moves_.cost_of(from.walker, way, to)});
  };
  if (!moves_.maze().contains(from.walker.at)) return try_way(from.walker.heading);
  const std::size_t offered = nodes_.size();
  for (const Direction way : plan_.order) {
    if (plan_.takes_one_way && nodes_.size() > offered) return;
    if (is_among(way, ways)) try_way(way);
  }
}

// Returns whether this is news.
bool Search::remember(Walker walker) {
  if (is_forgetful()) return true;
  if (plan_.remembers == Remembers::no_heading) walker.heading = Direction::up;
  if (plan_.remembers == Remembers::nothing_carried) walker = {walker.at, walker.heading};
  return seen_.add(moves_.state_of(walker));
}

bool Search::is_first_cell(const Node& node) const {
  return node.parent == no_node || !moves_.maze().contains(nodes_[node.parent].walker.at);
}

Route Search::route_to(int node) const {
  Route route{.cost = nodes_[node].cost};
  for (; nodes_[node].parent != no_node; node = nodes_[node].parent) route.moves.push_back(nodes_[node].way);
  std::ranges::reverse(route.moves);
  route.start = nodes_[node].walker;
  return route;
}

std::optional<Route> right_route(const Moves& moves, Accept accept) {
  if (is_exact(accept)) return Search(moves, plan_for(accept, moves.rules())).from(moves.starts());
  const std::optional<Optimum> optimum = optimum_of(moves);
  return optimum ? std::optional(optimum->route()) : std::nullopt;
}

}  // namespace mazegrade
