// Mistakes in the search itself.
#include <algorithm>

#include "maze/palette.hpp"
#include "mistakes/mistakes.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

Solver searching(std::function<void(SearchPlan&)> change, EntryOrder entries = EntryOrder::by_habit) {
  return {.searches = std::move(change), .entries = entries};
}

Solver remembering(Remembers what) {
  return searching([what](SearchPlan& plan) { plan.remembers = what; });
}

void depth_first(SearchPlan& plan) { plan.frontier = Frontier::stack; }

template <bool keeps_first>
void keep_one_goal(Maze& maze) {
  const Palette palette(maze.kind->movement);
  const std::size_t kept =
      keeps_first ? maze.cells.find_first_of(palette.goals) : maze.cells.find_last_of(palette.goals);
  const char other = maze.kind->movement.start == Start::edges ? palette.block : palette.plain;
  for (auto at = maze.cells.find_first_of(palette.goals); at != std::string::npos;
       at = maze.cells.find_first_of(palette.goals, at + 1)) {
    if (at != kept) maze.cells[at] = other;
  }
}

// Then the first walker to leave a cell reaches all that any other would. So settling a state too soon gives
// the same answers as forgetting the heading, and the two are one mistake.
bool heading_only_costs(const Movement& rules) {
  return rules.turn_cost > 0 &&
         rules.codes_where([](const Cell& cell) { return cell.turns != Cell::any_turn; }).empty();
}

void add_for_shortest(Mistakes& all, const Assignment& assignment) {
  const bool has_entries = assignment.movement.start == Start::edges;
  constexpr const char* deep =
      "the search seems to follow one way as far as it goes, and to keep the first path that it finds; to "
      "find the best, try nearer cells before farther ones";
  all.push_back({"not-breadth-first", has_entries ? "first-found" : "", deep,
                 searching(depth_first, EntryOrder::all_at_once)});
  if (has_entries)
    all.push_back(
        {"not-breadth-first", "from-each-entry", deep, searching(depth_first, EntryOrder::one_by_one)});
  if (assignment.has_costs()) {
    all.push_back({"costs-ignored", "",
                   "the search seems to find the path of the fewest moves, but a longer one may cost less",
                   searching([](SearchPlan& plan) {
                     plan = {Frontier::queue, plan.order, false, plan.shuffles};
                   })});
    if (!heading_only_costs(assignment.movement))
      all.push_back(
          {"settled-too-soon", "",
           "a place seems to be settled when it is first reached, but a cheaper way to it may still turn up",
           searching([](SearchPlan& plan) { plan.marks_on_arrival = false; })});
    all.push_back(
        {"stops-at-first-sight", "",
         "the search seems to stop as soon as it sees the goal, but a cheaper way to it may still turn up",
         searching([](SearchPlan& plan) { plan.stops_on_sight = true; })});
  } else if (assignment.movement.has_state() || !assignment.movement.takes_single_steps() ||
             (assignment.movement.ways() & all_diagonal) != 0) {
    all.push_back({"parent-overwritten", "",
                   "a place that is already waiting in the queue seems to be given a new, longer way there: "
                   "check when a place starts to count as seen",
                   searching([](SearchPlan& plan) { plan.overwrites_parents = plan.marks_on_arrival = true; },
                             EntryOrder::all_at_once)});
  }
  if (!has_entries) return;
  all.push_back({"first-entry-wins",
                 "",
                 "each path seems to be the best from its own entry, but another entry has a shorter one: "
                 "all have to be compared",
                 {.entries = EntryOrder::until_one_works}});
  all.push_back({"visited-kept-between-entries",
                 "",
                 "the entries seem to be searched one after another, with what an earlier one saw blocking a "
                 "later one's shorter path",
                 {.entries = EntryOrder::with_shared_memory}});
}

void add_for_one_path(Mistakes& all, const Assignment& assignment, Accept accept) {
  for (const Accept other : {Accept::queue, Accept::stack, Accept::recursion}) {
    if (other == accept) continue;
    all.push_back(
        {"other-search", std::string(name_of(other)),
         formatted("the path seems to be the one that {0} finds, but {1} is asked for",
                   other == Accept::recursion ? "recursion" : formatted("a {}", name_of(other)),
                   accept == Accept::recursion ? "recursion" : formatted("a {}", name_of(accept))),
         searching([own = plan_for(other, assignment.movement)](SearchPlan& plan) { plan = own; })});
  }
  std::string order;
  for (const Direction way : assignment.movement.directions)
    order += formatted("{}{}", order.empty() ? "" : ", ", name_of(way));
  const std::string advice = "the directions seem to be tried in another order than " + order;
  all.push_back({"other-order", "reversed", advice,
                 searching([](SearchPlan& plan) { std::ranges::reverse(plan.order); })});
  for (std::size_t first = 0; first < assignment.movement.directions.size(); ++first) {
    for (std::size_t second = first + 1; second < assignment.movement.directions.size() && second < first + 4;
         ++second) {
      all.push_back({"other-order", formatted("{}-for-{}", first + 1, second + 1), advice,
                     searching([=](SearchPlan& plan) { std::swap(plan.order[first], plan.order[second]); })});
    }
  }
  if (accept == Accept::stack) {
    all.push_back(
        {"marked-too-late", "",
         "a cell seems to count as seen when it comes off the stack, but it does so as soon as it goes on",
         searching([](SearchPlan& plan) { plan.marks_on_arrival = true; })});
  }
}

void add_for_memory(Mistakes& all, const Movement& rules) {
  if (rules.has_heading()) {
    all.push_back(
        {"visited-ignores-heading", "",
         heading_only_costs(rules)
             ? "only the cheapest way into a cell seems to be followed, but one with another heading may "
               "save a turn later: keep each heading apart, and settle it only when no cheaper way can turn "
               "up"
             : "a cell seems to count as seen whichever way it was entered, but from another heading it "
               "can lead somewhere new, or cost less",
         remembering(Remembers::no_heading)});
  }
  if (rules.has_keys() || rules.breaks > 0) {
    all.push_back({rules.has_keys() ? "visited-ignores-keys" : "visited-ignores-breaks", "",
                   formatted("a cell seems to count as seen whatever the walker carries, but with {} it can "
                             "lead somewhere new",
                             rules.has_keys() ? "other keys" : "fewer walls broken"),
                   remembering(Remembers::nothing_carried)});
  }
  all.push_back({"no-visited-set", "",
                 "the search seems to go round in circles: it has to remember where it has already been",
                 remembering(Remembers::nothing)});
  if (!rules.has_state()) {
    all.push_back(
        {"only-previous-cell-remembered", "",
         "the search seems to avoid only the cell that it has just left, so it goes round any loop for ever",
         remembering(Remembers::previous_cell)});
  }
}

}  // namespace

void add_searching_mistakes(Mistakes& all, const Assignment& assignment, Accept accept) {
  const Movement& rules = assignment.movement;
  if (accept == Accept::shortest) add_for_shortest(all, assignment);
  if (is_exact(accept)) add_for_one_path(all, assignment, accept);
  add_for_memory(all, rules);
  if (rules.goal == Goal::marked && assignment.promises.goals != Goals::one) {
    constexpr const char* advice =
        "only one goal seems to count, but a maze may have many, and any of them will do";
    all.push_back({"one-goal-only", "first", advice, {keep_one_goal<true>}});
    all.push_back({"one-goal-only", "last", advice, {keep_one_goal<false>}});
  }
  const Solver hasty = searching([](SearchPlan& plan) { plan.sees_goal_in_first_cell = false; });
  if (rules.start == Start::edges) {
    all.push_back({"edge-goal-missed", "",
                   "a goal seems to be noticed only after a move on the board, but the first cell may be one",
                   hasty});
  } else if (rules.start != Start::marked && rules.goal != Goal::marked) {
    all.push_back({"start-is-finish", "",
                   "the goal seems to be noticed only after a move, but the start may be the goal", hasty});
  }
  all.push_back({"fixed-capacity", "grid-of-100", "", {.longest_side = 100}, MazeSpec{"long-path", 3, 101}});
  all.push_back(
      {"fixed-capacity", "grid-of-1024", "", {.longest_side = 1024}, MazeSpec{"long-path", 3, 1025}});
  all.push_back(
      {"fixed-capacity", "path-of-1024", "", {.longest_path = 1024}, MazeSpec{"long-path", 50, 50}});
  // Unless the description sets one, the stack has room for any recursion.
  if (assignment.stack)
    all.push_back({"deep-recursion", "", "", {.longest_path = 65'536}, MazeSpec{"long-path", 260, 260}});
}

}  // namespace mazegrade
