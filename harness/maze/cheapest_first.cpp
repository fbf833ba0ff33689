#include "maze/cheapest_first.hpp"

#include <algorithm>
#include <bit>
#include <deque>

#include "maze/state_set.hpp"

namespace mazegrade {
namespace {

struct QueueEntry {
  Cost cost;
  Walker walker;
  std::uint32_t parent;
  Direction way;
};

// A radix heap: a priority queue for costs that never fall below the last one taken. An offer waits by the
// highest bit in which it differs from that cost.
class QueueEntries {
 public:
  void add(const QueueEntry& offer) {
    buckets_[std::bit_width<std::uint64_t>(offer.cost ^ last_)].push_back(offer);
  }

  std::optional<QueueEntry> take() {
    if (buckets_[0].empty()) {
      const auto bucket = std::ranges::find_if(buckets_, [](const auto& offers) { return !offers.empty(); });
      if (bucket == buckets_.end()) return std::nullopt;
      last_ = std::ranges::min_element(*bucket, {}, &QueueEntry::cost)->cost;
      for (const QueueEntry& offer : *bucket) add(offer);
      bucket->clear();
      if (bucket->capacity() > roomy) bucket->shrink_to_fit();
    }
    const QueueEntry offer = buckets_[0].back();
    buckets_[0].pop_back();
    return offer;
  }

 private:
  static constexpr std::size_t roomy = 1 << 16;  // Or each bucket would keep room for all offers.

  std::array<std::vector<QueueEntry>, 64> buckets_;
  Cost last_ = 0;
};

// How each node was reached. A start has no way in, and its place among the starts for a parent.
struct Parents {
  std::vector<Walker> starts{};
  std::deque<std::uint32_t> parents{};
  std::deque<Direction> ways_in{};

  Route route_to_last(Cost cost) const {
    Route route{.cost = cost};
    std::size_t node = parents.size() - 1;
    for (; ways_in[node] != Direction::none; node = parents[node]) route.moves.push_back(ways_in[node]);
    std::ranges::reverse(route.moves);
    route.start = starts[parents[node]];
    return route;
  }
};

// What a walker must still pay at least, so that the search makes for the goal. It is zero unless there is
// one goal, and each move is a step along a row, a column or the levels.
class LeastToPay {
 public:
  LeastToPay() = default;
  explicit LeastToPay(const Moves& moves) {
    const Maze& maze = moves.maze();
    const Movement& rules = moves.rules();
    if (!moves.takes_single_steps() || (rules.ways() & all_diagonal) != 0 || rules.start == Start::edges ||
        !maze.costs.empty())
      return;
    const std::string goals = rules.codes_of(Role::goal);
    const std::size_t first = maze.cells.find_first_of(goals);
    const bool is_only_goal = first != std::string::npos && first == maze.cells.find_last_of(goals);
    const std::optional<Position> goal = is_only_goal ? maze.position(first) : maze.unmarked_goal();
    if (!goal) return;
    goal_ = *goal;
    step_ = rules.cells[std::ranges::min(rules.legend, {}, [&](char code) { return rules.cells[code].cost; })]
                .cost;
  }

  Cost from(Position at) const { return step_ * distance(at, goal_); }

 private:
  Position goal_;
  Cost step_ = 0;
};

}  // namespace

// Where a move's cost is only that of a cell, the first offer of a state is its best, and no other need wait.
// A cell that is paid for on leaving is then paid for early, on entering.
std::optional<Optimum> cheapest_first(const Moves& moves, bool with_route) {
  const Movement& rules = moves.rules();
  const bool is_first_best =
      rules.turn_cost == 0 && rules.diagonal_cost == 0 && !is_among(Direction::portal, rules.ways());
  const bool pays_early = is_first_best && rules.pay == Pay::leaving;
  const auto early_price = [&](const Walker& walker) {
    return moves.has_arrived(walker) ? 0 : moves.price_of(walker.at);
  };
  // Where a walker is free to turn and carries nothing, it never gains by going straight back.
  const bool never_turns_back =
      rules.turn_cost > 0 && moves.takes_single_steps() && moves.carried_count() == 1 &&
      !is_among(Direction::portal, rules.ways()) &&
      std::ranges::all_of(rules.legend, [&](char code) { return rules.cells[code].turns == Cell::any_turn; });
  // A route is found without it, so that generated mazes do not depend on how it breaks ties.
  const LeastToPay least = is_first_best || with_route ? LeastToPay() : LeastToPay(moves);
  StateSet settled(moves.state_count());
  Parents tree{moves.starts()};
  QueueEntries offers;
  for (std::uint32_t index = 0; index < tree.starts.size(); ++index) {
    const Walker& start = tree.starts[index];
    offers.add({pays_early ? early_price(start) : moves.cost_at(start) + least.from(start.at), start, index,
                Direction::none});
  }
  for (std::uint32_t node = 0; const std::optional<QueueEntry> offer = offers.take();) {
    const Walker& walker = offer->walker;
    const bool is_new = !moves.maze().contains(walker.at) ||
                        settled.add(moves.essential_state_of(walker, moves.maze().index(walker.at)));
    if (!is_new && !is_first_best) continue;
    if (with_route) {
      tree.parents.push_back(offer->parent);
      tree.ways_in.push_back(offer->way);
    }
    if (moves.has_arrived(walker)) {
      if (!with_route) return Optimum{offer->cost};
      return Optimum{offer->cost,
                     [tree = std::move(tree), cost = offer->cost] { return tree.route_to_last(cost); }};
    }
    moves.for_each_move(
        walker, [&](Direction way, const Walker& to, std::size_t index) __attribute__((always_inline)) {
          if (never_turns_back && offer->way != Direction::none && way == opposite(offer->way)) return;
          const std::size_t state = moves.essential_state_of(to, index);
          if (is_first_best ? !settled.add(state) : settled.has(state)) return;
          const Cost more = pays_early
                                ? early_price(to)
                                : moves.cost_of(walker, way, to) + least.from(to.at) - least.from(walker.at);
          offers.add({offer->cost + more, to, node, way});
        });
    ++node;
  }
  return std::nullopt;
}

}  // namespace mazegrade
