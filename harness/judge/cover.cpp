#include "judge/cover.hpp"

#include <queue>
#include <unordered_map>

#include "maze/state_set.hpp"

namespace mazegrade {
namespace {

// All the paths of the least cost that keep to the marks.
class BestPaths {
 public:
  static constexpr Cost never = -1;

  BestPaths(const Drawing& drawing, Cost least) : drawing_(drawing), moves_(drawing.moves) {
    spread(least);
    if (is_whole()) trace_back();
  }

  bool is_whole() const { return nodes_.size() <= most_nodes; }

  // Whether a walker that has come here at `cost`, from a place that cost `before`, is on such a path, and
  // has left behind no mark that it could take in only earlier.
  template <class Test>
  bool allows(const Walker& walker, Cost before, Cost cost, const Test& is_used) const {
    const auto number = numbers_.find(key_of(walker));
    if (number == numbers_.end() || !nodes_[number->second].is_on_path || nodes_[number->second].cost != cost)
      return false;
    const auto from = [&](Cost time) {
      return std::ranges::lower_bound(last_chances_, time, {}, &Chance::cost);
    };
    return std::all_of(from(before), from(cost), [&](const Chance& mark) { return is_used(mark.at); });
  }

 private:
  static constexpr std::size_t most_nodes = 2'000'000;

  struct Node {
    Walker walker;
    Cost cost;
    std::vector<std::pair<int, Direction>> arrivals{};  // The moves that lead here at that cost.
    bool is_on_path = false;
  };

  struct Chance {
    Cost cost;
    Position at;
  };

  // A walker off the board has no state, and goes by the one that it is about to have.
  std::size_t key_of(const Walker& walker) const {
    return drawing_.maze.contains(walker.at)
               ? moves_.state_of(walker)
               : moves_.state_count() + 4 * drawing_.maze.index(step(walker.at, walker.heading)) +
                     static_cast<std::size_t>(walker.heading);
  }

  void spread(Cost least) {
    std::priority_queue<std::pair<Cost, int>, std::vector<std::pair<Cost, int>>, std::greater<>> pending;
    const auto offer = [&](const Walker& walker, Cost cost) -> Node& {
      const auto [number, is_new] = numbers_.try_emplace(key_of(walker), static_cast<int>(nodes_.size()));
      if (is_new) nodes_.push_back({walker, cost + 1});
      Node& node = nodes_[number->second];
      if (cost < node.cost) {
        node = {walker, cost};
        pending.emplace(cost, number->second);
      }
      return node;
    };
    for (const Walker& start : moves_.starts()) {
      if (drawing_.may_stand_on(start)) offer(start, moves_.cost_at(start));
    }
    while (!pending.empty() && is_whole()) {
      const auto [cost, number] = pending.top();
      pending.pop();
      const Walker from = nodes_[number].walker;
      if (cost > nodes_[number].cost || moves_.has_arrived(from)) continue;
      for (Directions ways = moves_.ways_out(from); ways != 0; ways &= ways - 1) {
        const std::optional<Walker> to = drawing_.follow(from, first_of(ways));
        if (!to) continue;
        const Cost total = cost + moves_.cost_of(from, first_of(ways), *to);
        if (total > least) continue;
        if (Node& node = offer(*to, total); node.cost == total)
          node.arrivals.emplace_back(number, first_of(ways));
      }
    }
  }

  void trace_back() {
    const Maze& maze = drawing_.maze;
    std::vector<Cost> latest(maze.cells.size(), never);
    const auto note = [&](Position at, Cost cost) {
      if (maze.contains(at)) latest[maze.index(at)] = std::max(latest[maze.index(at)], cost);
    };
    std::vector<Node*> pending;
    for (Node& node : nodes_) {
      if (moves_.has_arrived(node.walker)) pending.push_back(&node);
    }
    while (!pending.empty()) {
      Node& node = *pending.back();
      pending.pop_back();
      if (std::exchange(node.is_on_path, true)) continue;
      note(node.walker.at, node.cost);
      for (const auto& [number, way] : node.arrivals) {
        Node& from = nodes_[number];
        moves_.go(from.walker, way, [&](Position at) { note(at, from.cost); });
        pending.push_back(&from);
      }
    }
    maze.for_each_position([&](Position at) {
      if (drawing_.is_marked(at)) last_chances_.push_back({latest[maze.index(at)], at});
    });
    std::ranges::sort(last_chances_, {}, &Chance::cost);
  }

  const Drawing& drawing_;
  const Moves& moves_;
  std::vector<Node> nodes_;
  std::unordered_map<std::size_t, int> numbers_;
  std::vector<Chance> last_chances_;  // For each mark, the most that a walker can have paid before it.
};

// Backtracking, for a path that takes in every mark. It keeps only the places where it had a choice.
class Cover {
 public:
  Cover(const Drawing& drawing, std::optional<Cost> bound, const RouteTest& agrees, const BestPaths* best)
      : drawing_(drawing),
        moves_(drawing.moves),
        bound_(bound),
        agrees_(agrees),
        best_(best),
        seen_(moves_.state_count()),
        visits_(drawing.maze.cells.size()),
        work_left_(300'000 + 10 * drawing.count) {}

  Covering find() {
    for (const Walker& start : moves_.starts()) {
      if (drawing_.may_stand_on(start) && find_from(start)) return {std::move(route_)};
    }
    return {.gave_up = work_left_ <= 0};
  }

 private:
  struct Fork {
    Walker walker;
    Directions untried;
    std::size_t depth;
  };

  [[gnu::flatten]] bool find_from(const Walker& start) {
    route_ = {.start = start, .cost = moves_.cost_at(start)};
    last_cost_ = BestPaths::never;
    std::vector<Fork> forks{{start, 0, 0}};
    Walker walker = start;
    for (Directions ways = choices(walker); --work_left_ > 0; ways = choices(walker)) {
      if (moves_.has_arrived(walker) && is_complete(walker)) return true;
      for (; ways == 0; forks.pop_back()) {
        if (forks.empty()) return false;
        walker = back_to(forks.back());
        ways = forks.back().untried;
      }
      if ((ways & (ways - 1)) != 0) forks.push_back({walker, ways & (ways - 1), route_.moves.size()});
      route_.moves.push_back(first_of(ways));
      last_cost_ = route_.cost;
      walker = change(walker, first_of(ways), 1);
    }
    return false;
  }

  bool is_complete(const Walker& walker) const {
    const bool is_new = drawing_.is_marked(walker.at) && !is_used(walker.at);
    return covered_ + (is_new ? 1 : 0) == drawing_.count && route_.cost <= bound_.value_or(route_.cost) &&
           (!agrees_ || agrees_(route_, walker.at));
  }

  Directions choices(const Walker& walker) const {
    const Cost still_to_pay =
        std::max<Cost>(drawing_.total_price - covered_price_ - 2 * drawing_.top_price, 0);
    if (moves_.has_arrived(walker) || (bound_ && route_.cost + still_to_pay > *bound_)) return 0;
    if (best_ != nullptr &&
        !best_->allows(walker, last_cost_, route_.cost, [&](Position at) { return is_used(at); }))
      return 0;
    Directions choices = 0;
    drawing_.for_each_move(
        walker, [&](Direction way, const Walker& to, std::size_t index) __attribute__((always_inline)) {
          const std::size_t state = moves_.state_of(to, index);
          if (!seen_.has(state) && (to.at != walker.at || state != moves_.state_of(walker)))
            choices |= only(way);
        });
    if ((choices & (choices - 1)) == 0) return choices;
    // A neighbour that would be left with one way to it has to come next.
    for (Directions ways = choices; ways != 0; ways &= ways - 1) {
      const auto is_gone = [&](Position at) { return at == walker.at || is_used(at); };
      if (drawing_.is_dead_end(step(walker.at, first_of(ways)), is_gone)) choices &= ways & -ways;
    }
    return choices;
  }

  // Makes a move, or with `sign` -1 takes it back.
  Walker change(const Walker& from, Direction way, int sign) {
    const auto visit = [&](Position at) {
      std::uint16_t& visits = visits_[drawing_.maze.index(at)];
      visits += sign;
      if (visits != (sign > 0 ? 1 : 0) || !drawing_.is_marked(at)) return;
      covered_ += sign;
      covered_price_ += sign * drawing_.price_of(at);
    };
    if (drawing_.maze.contains(from.at)) {
      visit(from.at);
      sign > 0 ? void(seen_.add(moves_.state_of(from))) : seen_.remove(moves_.state_of(from));
    }
    const Walker to = moves_.takes_single_steps() ? moves_.after(from, way)
                                                  : by_fields(moves_.go(by_fields(from), way, visit).to);
    route_.cost += sign * moves_.cost_of(from, way, to);
    return to;
  }

  Walker back_to(const Fork& fork) {
    Walker walker = fork.walker;
    for (std::size_t index = fork.depth; index < route_.moves.size(); ++index)
      walker = change(walker, route_.moves[index], -1);
    route_.moves.resize(fork.depth);
    return fork.walker;
  }

  bool is_used(Position at) const { return visits_[drawing_.maze.index(at)] > 0; }

  const Drawing& drawing_;
  const Moves& moves_;
  std::optional<Cost> bound_;
  const RouteTest& agrees_;
  const BestPaths* best_;
  StateSet seen_;
  std::vector<std::uint16_t> visits_;
  Route route_;
  Cost last_cost_ = 0;  // Before the last move.
  Cost covered_ = 0;
  Cost covered_price_ = 0;
  Cost work_left_;
};

}  // namespace

// Most drawings are settled at once, and the best paths take long to list.
Covering find_cover(const Drawing& drawing, std::optional<Cost> least, const RouteTest& agrees) {
  Covering covering = Cover(drawing, least, agrees, nullptr).find();
  if (!covering.gave_up || !least) return covering;
  const BestPaths best(drawing, *least);
  return best.is_whole() ? Cover(drawing, least, agrees, &best).find() : covering;
}

}  // namespace mazegrade
