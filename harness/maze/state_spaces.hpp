// What a breadth-first search walks over. Each space gives its starts, says whether a node has arrived, and
// in expand() writes the node's unseen neighbours, in the order of the directions' numbers.
#pragma once

#include <vector>

#include "maze/moves.hpp"
#include "maze/state_set.hpp"

namespace mazegrade {

// Under any rules. `visit` sees each new state and each move into a wall.
template <class Visit>
class WalkerSpace {
 public:
  using Node = Walker;

  WalkerSpace(const Moves& moves, const Visit& visit)
      : moves_(moves), visit_(visit), seen_(moves.state_count()) {}

  std::vector<Walker> starts() {
    std::vector<Walker> starts = moves_.starts();
    for (const Walker& start : starts) {
      if (!moves_.maze().contains(start.at)) continue;
      seen_.add(moves_.essential_state_of(start, moves_.maze().index(start.at)));
      visit_(Move{start});
    }
    return starts;
  }

  bool has_arrived(const Walker& walker) const { return moves_.has_arrived(walker); }

  Directions expand(const Walker& walker, Walker*& end) {
    Directions taken = 0;
    const auto offer = [&](Direction way, const Walker& to, std::size_t index)
        __attribute__((always_inline)) {
      if (!seen_.add(moves_.essential_state_of(to, index))) return;
      visit_(Move{to});
      taken |= only(way);
      *end++ = to;
    };
    moves_.for_each_move(by_fields(walker), offer, [&](Position wall) {
      visit_(Move{{wall}, Obstacle::wall});
    });
    return taken;
  }

 private:
  const Moves& moves_;
  const Visit& visit_;
  StateSet seen_;
};

// Twice as quick, where it fits. A node is a number, and a wall counts as seen, so a step is an
// addition and the test of one bit. Wherever more than that could happen, the rules are asked.
class NumberSpace {
 public:
  using Node = std::uint32_t;

  static bool fits(const Moves& moves);
  explicit NumberSpace(const Moves& moves);

  std::vector<Node> starts();
  bool has_arrived(Node node) const { return special_.has(node) && moves_.has_arrived(walker_at(node)); }

  Directions expand(Node node, Node*& end) {
    if (special_.has(node)) return expand_by_rules(node, any_way, end);
    if (slides_) return slide(node, end);
    Directions taken = 0;
#pragma GCC unroll 10
    for (int number = 0; number < static_cast<int>(Direction::portal); ++number) {
      const auto way = static_cast<Direction>(number);
      if (!is_among(way, usual_ways_) || !seen_.add(node + strides_[way])) continue;
      *end++ = node + strides_[way];
      taken |= only(way);
    }
    return taken;
  }

 private:
  static constexpr Directions any_way = ~Directions{0};

  Directions slide(Node node, Node*& end);
  Node node_of(const Walker& walker) const;
  Walker walker_at(Node node) const;
  Directions expand_by_rules(Node node, Directions ways, Node*& end);
  void survey();

  const Moves& moves_;
  bool slides_;
  std::size_t margin_;  // Of wall, before the first level and after the last.
  std::size_t layer_;   // The nodes for each thing that a walker may carry.
  Directions usual_ways_;
  ByDirection<Node> strides_{};
  StateSet walls_;
  StateSet special_;
  StateSet seen_;
};

}  // namespace mazegrade
