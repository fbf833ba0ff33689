#include "mistakes/solver.hpp"

#include <algorithm>

#include "judge/print.hpp"
#include "maze/optimum.hpp"

namespace mazegrade {
namespace {

// The key is the one without which the move is barred.
void use_up_key(const Moves& moves, const Walker& from, Direction way, Walker& to) {
  if (moves.cell(to.at).door == Cell::none) return;
  for (std::uint32_t key = 1; key != 0 && key <= from.keys; key <<= 1U) {
    Walker without = from;
    without.keys &= ~key;
    if (moves.go(without, way).obstacle == Obstacle::door) to.keys &= ~key;
  }
}

// What a right solver with these habits does, and then this one's mistake.
SearchPlan plan_of(const Solver& solver, const Moves& moves, Rules rules, std::uint64_t habits,
                   Random& random) {
  SearchPlan plan = plan_for(is_exact(rules.accept) ? rules.accept : Accept::queue, moves.rules());
  if (!is_exact(rules.accept)) {
    if (rules.accept == Accept::any_path && habits % 4 != 0) plan.frontier = Frontier::stack;
    if (rules.accept == Accept::shortest && moves.has_costs()) plan.frontier = Frontier::cheapest_first;
    plan.marks_on_arrival = plan.frontier == Frontier::cheapest_first;
    if (random.one_in(2)) plan.shuffles = &random;
    random.shuffle(plan.order);
    // A heap of (cost, place) gives up the first place or the last, and one of costs alone gives up any.
    const std::array<std::uint64_t, 4> tie_breakers{0, 1, ~0ULL, habits * 0x9E3779B97F4A7C15};
    plan.tie_breaker = tie_breakers[habits % tie_breakers.size()];
  }
  if (solver.searches) solver.searches(plan);
  // Leaving the start unmarked is harmless, and common. It shows once a part of the state is forgotten.
  if (plan.remembers == Remembers::no_heading || plan.remembers == Remembers::nothing_carried)
    plan.marks_start = habits % 3 != 2;
  // Most go depth first by recursion, which marks a cell as it arrives. Many entries call for a stack, and
  // so does a search for the shortest path that took one for a queue.
  const bool recurses = rules.accept == Accept::shortest ? habits % 3 != 1 : habits % 16 != 13;
  if (plan.frontier == Frontier::stack && !is_exact(rules.accept))
    plan.marks_on_arrival = moves.rules().start == Start::edges ? random.one_in(2) : recurses;
  if (solver.may_step_to != nullptr) {
    plan.allows = [&](const Walker& from, Direction, const Walker& to) {
      return !moves.maze().contains(from.at) || solver.may_step_to(moves.maze(), to.at);
    };
  }
  if (solver.uses_up_keys)
    plan.after_move = [&](const Walker& from, Direction way, Walker& to) {
      use_up_key(moves, from, way, to);
    };
  return plan;
}

// At random, or as loops over the edges would list them.
void put_in_order(std::vector<Walker>& entries, Random& random) {
  enum Style { at_random, side_by_side, opposite_sides_together, cell_by_cell };
  const int style = random.below(4);
  if (style == at_random) return random.shuffle(entries);
  std::array ranks{0, 1, 2, 3};
  random.shuffle(ranks);
  std::ranges::sort(entries, {}, [&](const Walker& entry) {
    const Position at = step(entry.at, entry.heading);
    const auto side = static_cast<std::size_t>(entry.heading);
    if (style == side_by_side) return std::array{ranks[side], at.row, at.column};
    if (style == cell_by_cell) return std::array{at.row, at.column, ranks[side]};
    return std::array{ranks[side % 2], side % 2 == 0 ? at.column : at.row, ranks[side]};
  });
}

std::optional<Route> best_route(Search& search, const std::vector<Walker>& starts, EntryOrder order) {
  if (order == EntryOrder::all_at_once) return search.from(starts);
  std::optional<Route> best;
  for (const Walker& start : starts) {
    if (order == EntryOrder::one_by_one) search.forget();
    std::optional<Route> route = search.from({&start, 1});
    if (route && (!best || route->cost < best->cost)) best = std::move(route);
    if (search.gave_up() || (best && order == EntryOrder::until_one_works)) break;
  }
  return best;
}

Answer answer_to_maze(const Solver& solver, const Maze& maze, int number, Rules rules, std::uint64_t habits) {
  if (solver.copes_with != nullptr && !solver.copes_with(maze)) return {Answer::End::unknown};
  if (std::max(maze.rows, maze.columns) > solver.longest_side) return {Answer::End::crashed};
  Maze as_read = maze;
  if (solver.misread) solver.misread(as_read);
  const Moves moves(as_read, solver.rules ? *solver.rules : maze.kind->movement);
  if (moves.state_count() > max_states) return {Answer::End::unknown};

  Random random(habits);
  const SearchPlan plan = plan_of(solver, moves, rules, habits, random);
  std::vector<Walker> starts = moves.starts();
  if (solver.takes_start != nullptr)
    std::erase_if(starts, [&](const Walker& start) { return !solver.takes_start(as_read, start); });
  if (starts.size() > 1) put_in_order(starts, random);
  EntryOrder order = solver.entries;
  if (order == EntryOrder::by_habit)
    order = habits % 2 == 0 ? EntryOrder::all_at_once : EntryOrder::one_by_one;
  if (order == EntryOrder::one_by_one && maze.cells.size() > small_maze) order = EntryOrder::all_at_once;
  Search search(moves, plan);
  const std::optional<Route> route = best_route(search, starts, order);
  // Breadth first, a real program may have the patience to find a goal that we did not.
  if (search.gave_up())
    return {plan.frontier == Frontier::stack || !least_cost(maze) ? Answer::End::never
                                                                  : Answer::End::unknown};

  std::optional<Trail> trail;
  if (route) {
    if (route->moves.size() >= solver.longest_path) return {Answer::End::crashed};
    trail = trail_of(moves, *route);
    if (solver.prints_dead_ends) {
      trail->footsteps.clear();
      for (const Position at : search.visited()) trail->footsteps.push_back({at});
    }
    if (solver.misprint != nullptr) solver.misprint(*trail, maze);
  }
  return {.output = answer_text(solver.format ? *solver.format : maze.kind->output, maze, number, trail)};
}

}  // namespace

Answer answer_of(const Solver& solver, const Input& input, Rules rules, std::uint64_t habits) {
  if (input.flaw && input.expected)
    return {.output = solver.refuses_malformed ? *input.expected : std::string(any_words)};
  if (input.expected) return {Answer::End::unknown};
  Answer whole;
  int number = 0;
  for (const Maze& maze : input.mazes) {
    Answer answer = answer_to_maze(solver, maze, ++number, rules, habits);
    if (answer.end != Answer::End::printed) return answer;
    if (number > 1)
      whole.output += lines_filled((solver.format ? *solver.format : input.kind->output).between, {});
    whole.output += answer.output;
    if (solver.reads_one_maze) break;
  }
  return whole;
}

bool is_wrong(const Answer& answer, const Input& input, Rules rules) {
  if (answer.end != Answer::End::printed) return answer.end != Answer::End::unknown;
  return judge_answer(input, answer.output, rules).fault != Fault::none;
}

}  // namespace mazegrade
