#include "judge/drawn_path.hpp"

#include <algorithm>

#include "maze/search.hpp"

namespace mazegrade {
namespace {

// The marked cells, and what they allow.
class Drawing {
 public:
  Drawing(const Moves& moves, const Marks& marks, const std::string& drawn)
      : moves(moves),
        maze(moves.maze()),
        marks_(marks),
        drawn_(drawn),
        is_simple_(moves.takes_single_steps() && !moves.rules().has_state()) {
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
    return moves.cell(at).portal == Cell::none && !moves.rules().slides ? moves.price_of(at) : 0;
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
  bool has_one_mark_ = true;
  Directions neighbours_ = 0;
};

// Backtracking, for a path that takes in every mark. It keeps only the places where it had a choice.
class Cover {
 public:
  Cover(const Drawing& drawing, std::optional<Cost> bound)
      : drawing_(drawing),
        moves_(drawing.moves),
        bound_(bound),
        seen_(moves_.state_count()),
        visits_(drawing.maze.cells.size()),
        work_left_(300'000 + 10 * drawing.count) {}

  std::optional<Route> find() {
    for (const Walker& start : moves_.starts()) {
      if (drawing_.may_stand_on(start) && find_from(start)) return std::move(route_);
    }
    return std::nullopt;
  }

  bool gave_up() const { return work_left_ <= 0; }

 private:
  struct Fork {
    Walker walker;
    Directions untried;
    std::size_t depth;
  };

  [[gnu::flatten]] bool find_from(const Walker& start) {
    route_ = {.start = start, .cost = moves_.cost_at(start)};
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
      walker = change(walker, first_of(ways), 1);
    }
    return false;
  }

  bool is_complete(const Walker& walker) const {
    const bool is_new = drawing_.is_marked(walker.at) && !is_used(walker.at);
    return covered_ + (is_new ? 1 : 0) == drawing_.count && route_.cost <= bound_.value_or(route_.cost);
  }

  Directions choices(const Walker& walker) const {
    const Cost still_to_pay =
        std::max<Cost>(drawing_.total_price - covered_price_ - 2 * drawing_.top_price, 0);
    if (moves_.has_arrived(walker) || (bound_ && route_.cost + still_to_pay > *bound_)) return 0;
    Directions choices = 0;
    drawing_.for_each_move(
        walker, [&](Direction way, const Walker& to, std::size_t index) __attribute__((always_inline)) {
          if (!seen_.has(moves_.state_of(to, index))) choices |= only(way);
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
    const Walker to =
        (moves_.takes_single_steps() ? moves_.step_or_go(from, way) : moves_.go(from, way, visit)).to;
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
  StateSet seen_;
  std::vector<std::uint16_t> visits_;
  Route route_;
  Cost covered_ = 0;
  Cost covered_price_ = 0;
  Cost work_left_;
};

// The cheapest path along the marks, or as far as they lead.
DrawnPath best_along(const Drawing& drawing) {
  SearchPlan plan{Frontier::cheapest_first, drawing.moves.rules().directions, true};
  plan.allows = [&](const Walker& from, Direction way, const Walker&) {
    return drawing.follow(from, way).has_value();
  };
  Search search(drawing.moves, plan);
  if (std::optional<Route> route = search.from(drawing.moves.starts())) return {.route = std::move(route)};
  return {DrawnPath::Finding::stops_short,
          search.visited().empty() ? std::nullopt : std::optional(search.route_to_last())};
}

// A mark that no walker can get to, or else one in a dead end.
std::optional<Position> impossible_mark(const Drawing& drawing) {
  const Maze& maze = drawing.maze;
  StateSet reached(maze.cells.size());
  const auto reach = [&](Position at) { return maze.contains(at) && reached.add(maze.index(at)); };
  SearchPlan plan{.order = drawing.moves.rules().directions};
  plan.allows = [&](const Walker& from, Direction way, const Walker& to) {
    if (!drawing.follow(from, way)) return false;
    drawing.moves.go(from, way, reach);
    reach(to.at);
    return !drawing.moves.has_arrived(to);
  };
  const std::vector<Walker> starts = drawing.moves.starts();
  Search(drawing.moves, plan).from(starts);
  std::optional<Position> stray;
  maze.for_each_position([&](Position at) {
    if (stray || !drawing.is_marked(at) || at == starts.front().at) return;
    if (!reached.has(maze.index(at)) || drawing.is_dead_end(at, [](Position) { return false; })) stray = at;
  });
  return stray;
}

// Such moves change colour on a chessboard, so any path between two cells has the same surplus of one colour.
bool upsets_colours(const Drawing& drawing, const Trail& trail) {
  const Movement& rules = drawing.moves.rules();
  if (!drawing.is_simple() || (drawing.neighbours() & all_diagonal) != 0 || rules.start == Start::edges)
    return false;
  const auto colour = [](Position at) { return (at.row + at.column + at.level) % 2 * 2 - 1; };
  int surplus = 0;
  int goals = 0;
  drawing.maze.for_each_position([&](Position at) {
    surplus += drawing.is_marked(at) ? colour(at) : 0;
    goals += drawing.moves.is_goal(at) ? 1 : 0;
  });
  for (const Footstep& footstep : trail.footsteps)
    surplus -= drawing.is_marked(footstep.at) ? colour(footstep.at) : 0;
  return goals == 1 && surplus != 0;
}

}  // namespace

DrawnPath trace_drawing(const Moves& moves, const Marks& marks, const std::string& drawn,
                        std::optional<Cost> bound) {
  using enum DrawnPath::Finding;
  const Drawing drawing(moves, marks, drawn);
  Cover cover(drawing, bound);
  if (std::optional<Route> route = cover.find()) return {found, std::move(route)};
  if (std::optional<Route> route = bound ? Cover(drawing, std::nullopt).find() : std::nullopt) {
    if (!cover.gave_up()) return {found, std::move(route)};
  }
  DrawnPath best = best_along(drawing);
  if (best.finding == stops_short || !best.route) return best;
  if (const std::optional<Position> stray = impossible_mark(drawing)) return {has_stray, best.route, *stray};
  if (best.route->cost > bound.value_or(best.route->cost)) return {dearer, best.route};
  const Trail trail = trail_of(moves, *best.route);
  if (cover.gave_up() && !upsets_colours(drawing, trail)) return {plausible, best.route};
  const std::string used = marks.along(trail);
  const auto spare = static_cast<std::size_t>(std::ranges::mismatch(drawn, used).in1 - drawn.begin());
  return {has_stray, best.route, moves.maze().position(std::min(spare, drawn.size() - 1))};
}

}  // namespace mazegrade
