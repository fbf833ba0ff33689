#pragma once

#include <queue>
#include <unordered_map>
#include <utility>

#include "judge/drawing.hpp"

namespace mazegrade {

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

}  // namespace mazegrade
