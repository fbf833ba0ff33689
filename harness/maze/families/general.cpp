#include "maze/families/general.hpp"

#include <algorithm>

#include "assignment/misreadings.hpp"
#include "maze/families/draft.hpp"
#include "maze/families/malformed.hpp"
#include "maze/optimum.hpp"
#include "maze/promises.hpp"
#include "maze/search.hpp"
#include "maze/text/read.hpp"

namespace mazegrade {
namespace {

using Draw = std::function<bool(Draft&, Random&)>;

// Small mazes are cheap, and often miss.
int tries_for(Size size) {
  return static_cast<int>(std::clamp<std::size_t>(200'000 / size.cell_count(), 12, 100));
}

std::optional<Maze> first_that_works(const Kind& kind, Size size, Random& random, const Draw& draw) {
  check_states(filled_maze(kind, size, Palette(kind->movement).plain), "gen");
  for (int tries = 0; tries < tries_for(size); ++tries) {
    Draft draft(kind, size, random, tries + 1 < tries_for(size) ? tries : Draft::last_try);
    if (!draw(draft, random)) continue;
    if (Maze maze = std::move(draft).finish(); keeps_promises(maze)) return maze;
  }
  return std::nullopt;
}

bool furnish(Draft& draft, Random& random, bool from_first_cell = false) {
  const bool adds_goals = draft.maze().kind->may_have_many_goals() && random.one_in(3);
  return draft.place_start(from_first_cell) && draft.place_portals() && draft.place_goal() &&
         draft.place_keys() && (!adds_goals || draft.add_goals(1));
}

// Floors that limit the ways on would close most corridors.
void vary_corridors(Draft& draft) { draft.vary_floors(draft.has_restricting_floors() ? 6 : 2); }

bool loop_free(Draft& draft, Random& random) {
  draft.dig_passages();
  vary_corridors(draft);
  return furnish(draft, random);
}

// Placing an end may open a wall. Where there are no walls, dear cells stand in for them.
bool surely_loop_free(Draft& draft, Random& random) {
  const Maze& maze = draft.maze();
  const bool has_walls = maze.kind->has_sides() || !Palette(maze.kind->movement).walls.empty();
  return loop_free(draft, random) && !(has_walls && has_loop(maze));
}

bool loops(Draft& draft, Random& random) {
  draft.dig_passages();
  draft.open_loops();
  vary_corridors(draft);
  return furnish(draft, random);
}

bool at_random(Draft& draft, Random& random) {
  if (!draft.maze().kind->promises.loops) return loop_free(draft, random);
  draft.scatter_walls(draft.maze().kind->movement.slides ? 6 : draft.maze().levels > 1 ? 3 : 4);
  draft.vary_floors(1);
  return furnish(draft, random);
}

bool ties(Draft& draft, Random& random) {
  draft.scatter_walls(10);
  draft.vary_floors(8);
  return furnish(draft, random);
}

// Whether a walker that never goes back, and always takes the first of its favourite directions, is always
// wrong.
bool needs_a_search(const Maze& maze, Random& random) {
  constexpr int orders_tried = 24;
  constexpr std::size_t fewest_moves = 6;
  const Moves moves(maze);
  const std::optional<Route> best = shortest_route(maze);
  if (!best || best->moves.size() < fewest_moves) return false;
  const bool asks_for_best = maze.kind->accept == Accept::shortest && !says_only_yes_or_no(*maze.kind);
  SearchPlan plan{.order = moves.rules().directions, .takes_one_way = true};
  for (int tried = 0; tried < (plan.order.size() > orthogonal.size() ? 10 : 1) * orders_tried; ++tried) {
    std::ranges::next_permutation(plan.order);
    if (plan.order.size() > orthogonal.size()) random.shuffle(plan.order);
    Search search(moves, plan);
    for (const Walker& start : moves.starts()) {
      const std::optional<Route> route = search.from({&start, 1});
      if (route && (route->cost == best->cost || !asks_for_best)) return false;
      if (maze.cells.size() <= 10'000) search.forget();
    }
  }
  return true;
}

bool forks(Draft& draft, Random& random) {
  // Corridors suit only a walker that can step along them.
  if (draft.has_restricting_floors() || draft.maze().kind->movement.slides)
    return at_random(draft, random) && needs_a_search(draft.maze(), random);
  draft.branch_often();
  draft.vary_floors(2);
  return furnish(draft, random, true) && needs_a_search(draft.maze(), random);
}

bool long_path(Draft& draft, Random&) {
  draft.wind();
  return draft.place_start(true) && draft.place_goal();
}

bool open_field(Draft& draft, Random&) { return draft.place_start(true) && draft.place_goal(); }
bool unsolvable(Draft& draft, Random& random) { return open_field(draft, random) && draft.cut_off(true); }
bool near_miss(Draft& draft, Random& random) {
  return (random.one_in(2) ? at_random : loop_free)(draft, random) && draft.cut_off(false);
}
bool many_goals(Draft& draft, Random& random) { return at_random(draft, random) && draft.add_goals(3); }

bool same_cell(Draft& draft, Random&) {
  draft.dig_passages();
  return draft.place_start(false) && draft.place_goal_on_start();
}

// The seed picks the rule. Where no such maze turns up, as under a rule that never matters, the next is
// taken.
std::optional<Input> where_a_rule_matters(const Kind& kind, Size size, std::uint64_t seed) {
  const std::vector<Misreading> misreadings = misreadings_of(*kind);
  Random random(seed);
  for (std::size_t skipped = 0; skipped < misreadings.size(); ++skipped) {
    const Movement& wrong = misreadings[(seed + skipped) % misreadings.size()].rules;
    const auto tells_apart = [&](Draft& draft, Random&) {
      if (!(random.one_in(2) || !kind->promises.loops ? at_random : loops)(draft, random)) return false;
      const Maze maze = Draft(draft).finish();
      const Moves misread(maze, wrong);
      if (misread.state_count() > max_states) return false;
      const std::optional<Optimum> optimum = optimum_of(misread, false);
      return !optimum || optimum->cost != least_cost(maze);
    };
    if (std::optional<Maze> maze = first_that_works(kind, size, random, tells_apart)) return *maze;
  }
  return std::nullopt;
}

bool may_be_unsolvable(const Assignment& assignment) {
  const Palette palette(assignment.movement);
  return !assignment.promises.solvable &&
         (!palette.walls.empty() || assignment.has_sides() || palette.floors_restrict);
}

}  // namespace

bool says_only_yes_or_no(const Assignment& assignment) {
  const OutputFormat& output = assignment.output;
  return !output.shows_path() && !output.shows(Slot::cost) && !output.shows(Slot::steps);
}

bool may_backtrack(const Assignment& assignment) {
  return assignment.accept == Accept::any_path || assignment.accept == Accept::recursion ||
         says_only_yes_or_no(assignment);
}

std::vector<Family> general_families(const Kind& kind) {
  const Movement& rules = kind->movement;
  const int border = kind->border();
  const bool has_loops = kind->promises.loops;
  std::vector<Family> families;
  const auto add = [&](bool fits, std::string_view name, std::string_view summary, const Draw& draw,
                       int least_side, bool is_open) {
    const auto make = [kind, draw](Size size, std::uint64_t seed) -> std::optional<Input> {
      Random random(seed);
      return first_that_works(kind, size, random, draw);
    };
    if (fits)
      families.push_back(
          {name, summary, make, least_side + border, is_open && may_backtrack(*kind) && has_loops});
  };
  add(true, "random", "scattered walls and every kind of cell, with the goal far from the start", at_random,
      1, true);
  add(has_loops, "ties", "few walls, so that many paths are equally good", ties, 2, true);
  add(true, "loop-free", "passages with dead ends, and no loops", surely_loop_free, 1, false);
  add(has_loops, "loops", "loop-free, with some walls opened", loops, 2, true);
  add(true, "forks", "only a search gets through, and no walker that never goes back", forks, 8, false);
  add(true, "long-path", "one corridor that fills the maze", long_path, 1, false);
  add(has_loops, "open-field", "no walls", open_field, 1, true);
  add(has_loops && may_be_unsolvable(*kind), "unsolvable", "no walls but those that shut the goal off",
      unsolvable, 3, true);
  add(may_be_unsolvable(*kind), "near-miss", "no solution, for want of a cell or two", near_miss, 2, true);
  add(kind->may_have_many_goals(), "many-goals", "goals at different depths", many_goals, 2, true);
  add(rules.goal == Goal::given && rules.start == Start::given, "same-cell", "the start is the goal",
      same_cell, 1, false);
  families.push_back(
      {"each-rule", "a rule decides the answer; seeds in a row take the rules in turn",
       [kind](Size size, std::uint64_t seed) { return where_a_rule_matters(kind, size, seed); }, 3 + border,
       may_backtrack(*kind) && has_loops});
  if (!kind->output.flaws_to_try.empty()) {
    const auto make = [kind, draw = families.front().make](Size size, std::uint64_t seed) {
      const std::optional<Input> good = draw(size, seed);
      return good ? with_flaw(good->mazes.front(), seed) : std::nullopt;
    };
    families.push_back(
        {"malformed", "must be refused; seeds in a row take the flaws in turn", make, 2 + border});
  }
  return families;
}

}  // namespace mazegrade
