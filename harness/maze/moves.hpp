// An assignment's rules at work in one maze. Every search and the judge move by these.
#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "maze/maze.hpp"

namespace mazegrade {

// Where a walker stands, and all that it carries there.
struct Walker {
  Position at{};
  Direction heading = Direction::none;
  std::uint16_t walls_broken = 0;
  std::uint32_t keys = 0;
};

// A copy, a field at a time. One wide load of fields that were just stored stalls the processor, which in a
// corridor doubles the time of a search.
[[gnu::always_inline]] inline Walker by_fields(const Walker& walker) {
  return {
      {walker.at.row, walker.at.column, walker.at.level}, walker.heading, walker.walls_broken, walker.keys};
}

enum class Obstacle : std::uint8_t { none, edge, wall, side, corner, door, endless_slide, no_move };

// With an obstacle, `to` is where that was met.
struct Move {
  Walker to{};
  Obstacle obstacle = Obstacle::none;
};

// A path in one byte a move.
struct Route {
  Walker start{};
  std::vector<Direction> moves{};
  Cost cost = 0;
};

inline Direction first_of(Directions ways) { return static_cast<Direction>(std::countr_zero(ways)); }

// It refers to the maze and the rules, which must outlive it.
class Moves {
 public:
  // What entering a cell does.
  enum class Ground : std::uint8_t { plain, goal, wall, eventful };

  explicit Moves(const Maze& maze) : Moves(maze, maze.kind->movement) {}
  Moves(const Maze& maze, const Movement& rules);

  const Maze& maze() const { return maze_; }
  const Movement& rules() const { return rules_; }
  const Cell& cell(Position at) const { return rules_.cells[cells_[size_.index(at)]]; }
  Ground ground_of(char code) const { return grounds_[code]; }
  // Whether only the cell that a step enters can stop it, and no step goes further than to a neighbour.
  bool is_unhindered() const { return is_unhindered_; }
  bool has_costs() const { return has_costs_; }
  bool takes_single_steps() const { return takes_single_steps_; }

  // Each walker that may begin a path. One that comes in at an edge stands off the board, facing it.
  std::vector<Walker> starts() const;

  bool is_goal(Position at) const {
    return size_.contains(at) &&
           (size_.index(at) == goal_index_ || cell(at).role == Role::goal || (has_exits_ && is_exit(at)));
  }
  bool has_arrived(const Walker& walker) const {
    return is_goal(walker.at) && (walker.keys & needed_keys_) == needed_keys_;
  }

  // The directions that the walker's cell allows, whatever lies ahead.
  Directions ways_out(const Walker& walker) const {
    if (!size_.contains(walker.at)) return only(walker.heading);
    const Cell& here = cell(walker.at);
    Directions ways = ways_ & here.ways;
    if (here.turns == Cell::any_turn || walker.heading == Direction::none) return ways;
    const auto heading = static_cast<unsigned>(walker.heading);
    const Directions turned_ways = ((here.turns * 0x11U) << (heading & 3) >> 4 & 15) << (heading & 4);
    return ways & (turned_ways | only(Direction::portal));
  }

  // `way` is one of ways_out(). `passes` is told of each cell that the walker crosses without stopping.
  template <class Visit>
  Move go(const Walker& from, Direction way, const Visit& passes) const {
    Move move{from};
    if (way == Direction::portal) return through_portal(from);
    move.to.heading = way;
    move.obstacle = advance(move.to, way);
    if (takes_single_steps_ || move.obstacle != Obstacle::none) return move;
    if (rules_.portals == Portals::at_once && cell(move.to.at).portal != Cell::none) {
      passes(move.to.at);
      move.to.at = other_end(move.to.at);
    }
    for (Walker next = move.to; rules_.slides; move.to = next) {
      if (!rules_.slides_past_goal && has_arrived(next)) break;
      if (is_unhindered_) glide(move.to, way, passes);
      next = move.to;
      if (advance(next, way) != Obstacle::none) break;
      if (move.to.at == from.at) return {from, Obstacle::endless_slide};
      passes(move.to.at);
    }
    return move;
  }

  Move go(const Walker& from, Direction way) const;

  // Calls visit(way, to, index of its cell) for each legal move, and bump(position) for each wall in the way,
  // in the order of the directions' numbers. Searches spend their time here, so a plain step is taken in
  // line.
  template <class Visit, class Bump>
  [[gnu::always_inline]] void for_each_move(const Walker& from, const Visit& visit, const Bump& bump) const {
    Directions ways = ways_out(from);
    const auto take = [&](Direction way) {
      const Move move = go(by_fields(from), way);
      if (move.obstacle == Obstacle::none) visit(way, move.to, size_.index(move.to.at));
      if (move.obstacle == Obstacle::wall) bump(move.to.at);
    };
    if (steps_plainly_ && size_.contains(from.at)) {
      const std::size_t index = size_.index(from.at);
      const auto take_step = [&](Direction way, bool is_inside, std::size_t to)
          __attribute__((always_inline)) {
        if (!is_inside || !is_among(way, ways)) return;
        const Ground ground = grounds_[cells_[to]];
        if (ground == Ground::wall) return bump(step(from.at, way));
        if (ground == Ground::eventful) return take(way);
        visit(way, Walker{step(from.at, way), way, from.walls_broken, from.keys}, to);
      };
      const std::size_t level = size_.index({0, 0, 1});
      take_step(Direction::up, from.at.row > 0, index - size_.columns);
      take_step(Direction::right, from.at.column + 1 < size_.columns, index + 1);
      take_step(Direction::down, from.at.row + 1 < size_.rows, index + size_.columns);
      take_step(Direction::left, from.at.column > 0, index - 1);
      ways &= ~all_orthogonal;
      if (ways == all_between_levels) {
        take_step(Direction::next_level, from.at.level + 1 < size_.levels, index + level);
        return take_step(Direction::previous_level, from.at.level > 0, index - level);
      }
    }
    for (; ways != 0; ways &= ways - 1) take(first_of(ways));
  }

  template <class Visit>
  [[gnu::always_inline]] void for_each_move(const Walker& from, const Visit& visit) const {
    for_each_move(from, visit, [](Position) {});
  }

  // Whether a step to that neighbour is legal, and does no more than move the walker there.
  bool is_plain_step(Direction way, Position to) const {
    return steps_plainly_ && way != Direction::portal && size_.contains(to) &&
           grounds_[cells_[size_.index(to)]] == Ground::plain;
  }

  // The same as go(), but quicker for such a step.
  [[gnu::always_inline]] Walker after(const Walker& from, Direction way) const {
    const Position to = step(from.at, way);
    return is_plain_step(way, to) ? Walker{to, way, from.walls_broken, from.keys}
                                  : by_fields(go(by_fields(from), way).to);
  }

  Cost price_of(Position at) const {
    if (!size_.contains(at)) return 0;
    return prices_.empty() ? cell(at).cost : prices_[static_cast<unsigned char>(maze_[at])];
  }

  // What a path costs before its first move, and what a move adds.
  Cost cost_at(const Walker& start) const { return rules_.pay == Pay::every_cell ? price_of(start.at) : 0; }
  Cost cost_of(const Walker& from, Direction way, const Walker& to) const {
    if (!has_costs_) return 1;
    if (way == Direction::portal) return rules_.portal_cost;
    const int right_turns = (static_cast<int>(way) - static_cast<int>(from.heading)) & 3;
    const int quarters = from.heading == Direction::none ? 0 : std::min(right_turns, 4 - right_turns);
    return price_of(rules_.pay == Pay::leaving ? from.at : to.at) + Cost{quarters} * rules_.turn_cost +
           (is_among(way, all_diagonal) ? rules_.diagonal_cost : 0);
  }

  // Walkers that have the same ways ahead have the same number. Only for one on the board.
  std::size_t state_of(const Walker& walker) const { return state_of(walker, size_.index(walker.at)); }
  std::size_t state_of(const Walker& walker, std::size_t index) const {
    return has_state_ ? state_in(index, walker, walker.heading) : index;
  }

  // The same, and one number for all headings in a cell where they make no difference.
  std::size_t essential_state_of(const Walker& walker, std::size_t index) const {
    if (!has_state_) return index;
    const bool is_free = forgets_headings_ && rules_.cells[cells_[index]].turns == Cell::any_turn;
    return state_in(index, walker, is_free ? Direction::up : walker.heading);
  }

  // Past max_states it is not exact, and nothing may search the maze.
  std::size_t state_count() const { return cell_count_ * headings_ * carried_count(); }
  std::size_t carried_count() const { return key_sets_ * (rules_.breaks + 1); }

  // All that a walker carries as one number, and back.
  std::size_t carried_by(const Walker& walker) const { return walker.walls_broken * key_sets_ + walker.keys; }
  Walker walker_with(Position at, std::size_t carried) const {
    return {at, Direction::none, static_cast<std::uint16_t>(carried / key_sets_),
            static_cast<std::uint32_t>(carried % key_sets_)};
  }

 private:
  std::size_t state_in(std::size_t index, const Walker& walker, Direction heading) const {
    return (carried_by(walker) * cell_count_ + index) * headings_ +
           std::min(static_cast<std::size_t>(heading), headings_ - 1);
  }

  // Slides on for as long as nothing happens.
  template <class Visit>
  void glide(Walker& walker, Direction way, const Visit& passes) const {
    const Position by = offsets[way];
    const auto room_in = [](int place, int count, int sign) {
      return sign > 0 ? count - 1 - place : sign < 0 ? place : far_away;
    };
    const int room = std::min({room_in(walker.at.row, size_.rows, by.row),
                               room_in(walker.at.column, size_.columns, by.column),
                               room_in(walker.at.level, size_.levels, by.level)});
    const std::size_t stride = size_.index(by);
    int length = 0;
    for (std::size_t index = size_.index(walker.at) + stride;
         length < room && index != goal_index_ && grounds_[cells_[index]] == Ground::plain; index += stride)
      passes(step(walker.at, way, length++));
    walker.at = step(walker.at, way, length);
  }

  Obstacle advance(Walker& walker, Direction way) const {
    const Position from = walker.at;
    walker.at = step(from, way);
    if (!is_unhindered_) {
      if (const Obstacle obstacle = adjust_step(from, way, walker); obstacle != Obstacle::none)
        return obstacle;
    }
    return enter(walker);
  }

  Obstacle enter(Walker& walker) const {
    if (!size_.contains(walker.at)) return Obstacle::edge;
    const Cell& entered = cell(walker.at);
    if (entered.blocks()) {
      if (walker.walls_broken == rules_.breaks) return Obstacle::wall;
      ++walker.walls_broken;
    }
    if (entered.door != Cell::none && !opens(walker, entered)) return Obstacle::door;
    if (entered.key != Cell::none) pick_up(walker, entered);
    return Obstacle::none;
  }

  bool opens(const Walker& walker, const Cell& door) const {
    const std::uint32_t key = key_values_[door.door];
    return key != 0 && (rules_.keys == Keys::last ? walker.keys == key : (walker.keys & key) != 0);
  }

  void pick_up(Walker& walker, const Cell& key) const {
    walker.keys = (rules_.keys == Keys::last ? 0 : walker.keys) | key_values_[key.key];
  }

  // For jumps, edges that wrap, walls between cells, and corners that may not be cut.
  Obstacle adjust_step(Position from, Direction way, Walker& walker) const;
  Move through_portal(const Walker& from) const;
  bool is_exit(Position at) const;
  Position other_end(Position portal) const;
  void number_keys();

  const Maze& maze_;
  const Movement& rules_;
  Size size_;
  const char* cells_;
  std::size_t cell_count_;
  Directions ways_;
  std::size_t headings_ = 1;
  std::size_t key_sets_ = 1;
  bool has_costs_;
  bool takes_single_steps_;
  bool is_unhindered_;
  bool steps_plainly_;
  bool has_state_;
  bool forgets_headings_;
  bool has_exits_;
  Position start_{};                            // Only where there are exits.
  std::size_t goal_index_ = std::string::npos;  // Unless goals are marked.
  ByCell<Ground> grounds_{};
  std::uint32_t needed_keys_ = 0;
  std::array<std::uint32_t, max_key_names> key_values_{};  // Zero for a key that the maze lacks.
  std::vector<int> prices_;
  std::vector<Path> portal_ends_;
};

}  // namespace mazegrade
