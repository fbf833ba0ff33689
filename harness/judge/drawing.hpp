#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "judge/print.hpp"

namespace mazegrade {

// The marked cells, and what they allow.
class Drawing {
 public:
  Drawing(const Moves& moves, const Marks& marks, const std::string& drawn)
      : moves(moves),
        maze(moves.maze()),
        marks_(marks),
        drawn_(drawn),
        is_simple_(moves.takes_single_steps() && !moves.rules().has_state()),
        has_pipes_(moves.rules().has_pipes()) {
    for (const Direction way : moves.rules().directions) {
      neighbours_ |= only(way) | only(opposite(way));
      has_one_mark_ = has_one_mark_ && marks.number_of(way) == marks.number_of(Direction::none);
    }
    count = std::ssize(drawn) - std::ranges::count(drawn, '\0');
    for (std::size_t index = 0; index < drawn.size() && moves.has_costs(); ++index) {
      const Cost price = drawn[index] == 0 ? 0 : price_of(maze.position(index));
      total_price += price;
      top_price = std::max(top_price, price);
    }
    if (!moves.has_costs()) total_price = moves.takes_single_steps() ? count : 0;
  }

  bool is_marked(Position at) const { return maze.contains(at) && drawn_[maze.index(at)] != 0; }
  bool fits(Position at, Direction way) const {
    return !marks_.may_stand_on(at) || drawn_[maze.index(at)] == marks_.number_of(way);
  }
  bool may_stand_on(const Walker& walker) const {
    return moves.has_arrived(walker) ? fits(walker.at, Direction::none)
                                     : is_marked(walker.at) || !marks_.may_stand_on(walker.at);
  }

  // Where the move leads, if it is legal and drawn.
  [[gnu::noinline]] std::optional<Walker> follow(const Walker& from, Direction way) const {
    bool is_drawn = fits(from.at, way);
    const Move move = moves.go(from, way, [&](Position at) { is_drawn = is_drawn && fits(at, way); });
    return is_drawn && move.obstacle == Obstacle::none && may_stand_on(move.to) ? std::optional(move.to)
                                                                                : std::nullopt;
  }

  // Calls visit(way, to, index of its cell) for each of those.
  template <class Visit>
  [[gnu::always_inline]] void for_each_move(const Walker& from, const Visit& visit) const {
    const bool is_marked_for_all = !marks_.may_stand_on(from.at) || (has_one_mark_ && is_marked(from.at));
    moves.for_each_move(
        from, [&](Direction way, const Walker& to, std::size_t index) __attribute__((always_inline)) {
          if (drawn_[index] == 0 && marks_.may_stand_on(maze.cells[index]) && has_one_mark_) return;
          if ((is_marked_for_all && has_one_mark_ && moves.takes_single_steps()) || follow(from, way))
            visit(way, to, index);
        });
  }

  // The least that a path pays for taking in a cell, unless that is its first or its last.
  Cost price_of(Position at) const {
    if (!moves.has_costs()) return moves.takes_single_steps() ? 1 : 0;
    return moves.cell(at).portal == Cell::none && !moves.rules().slides && !has_pipes_ ? moves.price_of(at)
                                                                                       : 0;
  }

  // Whether a marked cell lacks a way in and a way out among the cells that are not `is_used`. That is told
  // only for a path that never comes back to a cell.
  template <class Test>
  bool is_dead_end(Position at, const Test& is_used) const {
    if (!is_simple_ || !is_marked(at) || is_used(at) || moves.is_goal(at)) return false;
    int free = 0;
    for (Directions ways = neighbours_; ways != 0; ways &= ways - 1) {
      const Position next = step(at, first_of(ways));
      const bool is_entry = !maze.contains(next) && moves.rules().start == Start::edges;
      free += is_entry || (maze.contains(next) && !is_used(next) && may_stand_on({next})) ? 1 : 0;
    }
    return free < 2;
  }

  Directions neighbours() const { return neighbours_; }
  bool has_one_mark() const { return has_one_mark_; }
  bool is_simple() const { return is_simple_; }

  const Moves& moves;
  const Maze& maze;
  Cost count = 0;
  Cost total_price = 0;
  Cost top_price = 1;

 private:
  const Marks& marks_;
  const std::string& drawn_;
  bool is_simple_;
  bool has_pipes_;
  bool has_one_mark_ = true;
  Directions neighbours_ = 0;
};

}  // namespace mazegrade
