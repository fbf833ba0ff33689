#include "maze/optimum.hpp"

#include <algorithm>
#include <bit>
#include <deque>

#include "maze/state_set.hpp"

namespace mazegrade {
namespace {

// For each node of a breadth-first search, the ways by which it found new nodes. Nodes leave the queue in the
// order in which they were found, so these few bits tell every node's parent, under any rules.
class Branches {
 public:
  Branches(const Moves& moves, std::vector<Walker> starts)
      : starts_(std::move(starts)),
        width_(std::bit_ceil<unsigned>(std::bit_width(moves.rules().ways() | 15))) {}

  void add(Directions ways) {
    if (bits_ % 64 == 0) words_.push_back(0);
    words_.back() |= std::uint64_t{ways} << bits_ % 64;
    bits_ += width_;
  }

  // To the node that is next to leave the queue, when `found` have entered it.
  Route route_of(std::size_t found, Cost moves) const {
    Route route{.moves = std::vector<Direction>(moves), .cost = moves};
    std::size_t node = bits_ / width_;
    for (std::size_t bit = bits_; moves > 0;) {
      bit -= width_;
      for (Directions ways = words_[bit / 64] >> bit % 64 & ((1U << width_) - 1); ways != 0;) {
        const auto way = static_cast<Direction>(std::bit_width(ways) - 1);
        ways ^= only(way);
        if (--found != node) continue;
        route.moves[--moves] = way;
        node = bit / width_;
      }
    }
    route.start = starts_[node];
    return route;
  }

 private:
  std::vector<Walker> starts_;
  unsigned width_;
  std::size_t bits_ = 0;
  std::deque<std::uint64_t> words_;
};

// `visit` sees what explore() promises. The search ends at the first walker that `is_wanted`.
template <class Visit, class Test>
[[gnu::flatten]] std::optional<Optimum> breadth_first(const Moves& moves, bool with_route, const Visit& visit,
                                                      const Test& is_wanted) {
  StateSet seen(moves.state_count());
  std::vector<Walker> frontier = moves.starts();
  std::vector<Walker> next;
  Branches branches(moves, frontier);
  std::size_t found = frontier.size();
  for (const Walker& start : frontier) {
    if (!moves.maze().contains(start.at)) continue;
    seen.add(moves.essential_state_of(start, moves.maze().index(start.at)));
    visit(Move{start});
  }
  for (Cost cost = 0; !frontier.empty(); ++cost) {
    for (const Walker& waiting : frontier) {
      const Walker walker = by_fields(waiting);
      if (is_wanted(walker)) {
        if (!with_route) return Optimum{cost};
        return Optimum{cost, [branches = std::move(branches), found = found + next.size(), cost] {
                         return branches.route_of(found, cost);
                       }};
      }
      Directions taken = 0;
      const auto offer = [&](Direction way, const Walker& to, std::size_t index)
          __attribute__((always_inline)) {
        if (!seen.add(moves.essential_state_of(to, index))) return;
        visit(Move{to});
        taken |= only(way);
        next.push_back(to);
      };
      moves.for_each_move(walker, offer, [&](Position wall) { visit(Move{{wall}, Obstacle::wall}); });
      if (with_route) branches.add(taken);
    }
    found += next.size();
    frontier.swap(next);
    next.clear();
  }
  return std::nullopt;
}

struct Offer {
  Cost cost;
  Walker walker;
  std::uint32_t parent;
  Direction way;
};

// A radix heap: a priority queue for costs that never fall below the last one taken. An offer waits by the
// highest bit in which it differs from that cost.
class Offers {
 public:
  void add(const Offer& offer) {
    buckets_[std::bit_width<std::uint64_t>(offer.cost ^ last_)].push_back(offer);
  }

  std::optional<Offer> take() {
    if (buckets_[0].empty()) {
      const auto bucket = std::ranges::find_if(buckets_, [](const auto& offers) { return !offers.empty(); });
      if (bucket == buckets_.end()) return std::nullopt;
      last_ = std::ranges::min_element(*bucket, {}, &Offer::cost)->cost;
      for (const Offer& offer : *bucket) add(offer);
      bucket->clear();
      if (bucket->capacity() > roomy) bucket->shrink_to_fit();
    }
    const Offer offer = buckets_[0].back();
    buckets_[0].pop_back();
    return offer;
  }

 private:
  static constexpr std::size_t roomy = 1 << 16;  // Or each bucket would keep room for all offers.

  std::array<std::vector<Offer>, 64> buckets_;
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
  StateSet settled(moves.state_count());
  Parents tree{moves.starts()};
  Offers offers;
  for (std::uint32_t index = 0; index < tree.starts.size(); ++index) {
    const Walker& start = tree.starts[index];
    offers.add({pays_early ? early_price(start) : moves.cost_at(start), start, index, Direction::none});
  }
  for (std::uint32_t node = 0; const std::optional<Offer> offer = offers.take();) {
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
          offers.add(
              {offer->cost + (pays_early ? early_price(to) : moves.cost_of(walker, way, to)), to, node, way});
        });
    ++node;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Optimum> optimum_of(const Moves& moves, bool with_route) {
  if (moves.has_costs()) return cheapest_first(moves, with_route);
  return breadth_first(
      moves, with_route, [](const Move&) {}, [&](const Walker& walker) { return moves.has_arrived(walker); });
}

std::optional<Cost> least_cost(const Maze& maze) {
  const std::optional<Optimum> optimum = optimum_of(Moves(maze), false);
  return optimum ? std::optional(optimum->cost) : std::nullopt;
}

std::optional<Route> shortest_route(const Maze& maze) {
  const std::optional<Optimum> optimum = optimum_of(Moves(maze));
  return optimum ? std::optional(optimum->route()) : std::nullopt;
}

void explore(const Moves& moves, const std::function<void(const Move&)>& visit) {
  breadth_first(moves, false, visit, [](const Walker&) { return false; });
}

Path cells_by_distance(const Maze& maze) {
  Path cells;
  StateSet listed(maze.cells.size());
  explore(Moves(maze), [&](const Move& move) {
    if (listed.add(maze.index(move.to.at))) cells.push_back(move.to.at);
  });
  return cells;
}

}  // namespace mazegrade
