#include "maze/optimum.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <span>

#include "maze/cheapest_first.hpp"
#include "maze/state_spaces.hpp"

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

// With `ends_at_goal` false it goes everywhere, and finds nothing.
template <class Space>
[[gnu::flatten]] std::optional<Optimum> breadth_first(const Moves& moves, Space space, bool with_route,
                                                      bool ends_at_goal = true) {
  constexpr std::size_t most_ways = names<Direction>.size();
  std::vector frontier = space.starts();
  std::vector<typename Space::Node> next;
  Branches branches(moves, with_route ? moves.starts() : std::vector<Walker>());
  std::size_t found = frontier.size();
  Cost cost = 0;
  for (std::size_t count = found; count > 0; ++cost) {
    auto* end = next.data();
    for (const auto& node : std::span(frontier.data(), count)) {
      const auto filled = static_cast<std::size_t>(end - next.data());
      if (ends_at_goal && space.has_arrived(node)) {
        if (!with_route) return Optimum{cost};
        return Optimum{cost, [branches = std::move(branches), found = found + filled, cost] {
                         return branches.route_of(found, cost);
                       }};
      }
      if (filled + most_ways >= next.size()) {
        next.resize(filled + filled / 2 + 2 * most_ways);
        end = &next[filled];
      }
      const Directions taken = space.expand(node, end);
      if (with_route) branches.add(taken);
    }
    count = end - next.data();
    found += count;
    frontier.swap(next);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Optimum> optimum_of(const Moves& moves, bool with_route) {
  if (moves.has_costs()) return cheapest_first(moves, with_route);
  if (NumberSpace::fits(moves)) return breadth_first(moves, NumberSpace(moves), with_route);
  const auto ignore = [](const Move&) {};
  return breadth_first(moves, WalkerSpace(moves, ignore), with_route);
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
  breadth_first(moves, WalkerSpace(moves, visit), false, false);
}

Cost cells_reached(const Maze& maze) {
  return std::ranges::count_if(cells_by_distance(maze), [&](Position at) { return !maze.cell(at).blocks(); });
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
