#include "judge/cover.hpp"

#include <unordered_set>

#include "judge/best_paths.hpp"
#include "judge/marks_ahead.hpp"
#include "maze/random.hpp"
#include "maze/state_set.hpp"

namespace mazegrade {
namespace {

// Backtracking, for a path that takes in every mark. It keeps only the places where it had a choice.
class Cover {
 public:
  Cover(const Drawing& drawing, std::optional<Cost> bound, const RouteTest& test, const BestPaths* best,
        bool is_thorough)
      : drawing_(drawing),
        moves_(drawing.moves),
        bound_(bound ? bound : test.cost),
        test_(test),
        best_(best),
        is_thorough_(is_thorough),
        seen_(moves_.state_count()),
        visits_(drawing.maze.cells.size()),
        work_left_((is_thorough ? 5'000'000 : 300'000) + 10 * drawing.count) {
    if (is_thorough && drawing.is_simple()) ahead_.emplace(drawing);
  }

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
    tried_.clear();
    std::vector<Fork> forks{{start, 0, 0}};
    Walker walker = start;
    for (Directions ways = choices(walker); --work_left_ > 0; ways = choices(walker)) {
      if (moves_.has_arrived(walker) && is_complete(walker)) return true;
      if (is_thorough_ && (ways & (ways - 1)) != 0 && is_hopeless(walker)) ways = 0;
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
           (!test_.agrees || test_.agrees(route_, walker.at));
  }

  // Whether the search has stood here before with the same past in another order, or has cut off a mark.
  bool is_hopeless(const Walker& walker) {
    constexpr int work_of_remembering = 5;
    work_left_ -= work_of_remembering;
    const std::uint64_t now = scrambled(scrambled(moves_.state_of(walker)) + (bound_ ? route_.cost : 0));
    if (!tried_.insert(past_ ^ now).second) return true;
    if (!ahead_) return false;
    const std::optional<Cost> marks = ahead_->from(walker.at, seen_);
    work_left_ -= static_cast<Cost>(ahead_->work());
    return marks != drawing_.count - covered_ - (drawing_.is_marked(walker.at) ? 1 : 0);
  }

  static std::uint64_t scrambled(std::uint64_t number) { return Random(number).next(); }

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
      past_ ^= scrambled(2 * drawing_.maze.index(at));
      covered_price_ += sign * drawing_.price_of(at);
    };
    if (drawing_.maze.contains(from.at)) {
      visit(from.at);
      sign > 0 ? seen_.insert(moves_.state_of(from)) : seen_.remove(moves_.state_of(from));
      past_ ^= scrambled(2 * moves_.state_of(from) + 1);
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
  const RouteTest& test_;
  const BestPaths* best_;
  bool is_thorough_;
  std::uint64_t past_ = 0;  // A hash of the states and the marks that lie behind the walker.
  std::unordered_set<std::uint64_t> tried_;
  std::optional<MarksAhead> ahead_;
  StateSet seen_;
  std::vector<std::uint16_t> visits_;
  Route route_;
  Cost last_cost_ = 0;  // Before the last move.
  Cost covered_ = 0;
  Cost covered_price_ = 0;
  Cost work_left_;
};

}  // namespace

Covering find_cover(const Drawing& drawing, std::optional<Cost> least, const RouteTest& test) {
  return Cover(drawing, least, test, nullptr, false).find();
}

Covering find_cover_thoroughly(const Drawing& drawing, std::optional<Cost> least, const RouteTest& test) {
  std::optional<BestPaths> best;
  if (least) best.emplace(drawing, *least);
  return Cover(drawing, least, test, best && best->is_whole() ? &*best : nullptr, true).find();
}

}  // namespace mazegrade
