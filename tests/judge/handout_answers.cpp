// Right answers and wrong ones, and what else a test needs to know of a handout.
#include <algorithm>
#include <deque>

#include "handout.hpp"
#include "support/text.hpp"

namespace mazegrade::testing::brute {

Words lines_that_matter(const std::string& text) {
  Words lines;
  for (const std::string_view line : lines_of(text)) lines.emplace_back(trim_end(line));
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

RightAnswers right_answers(const Game& game, int number) {
  const std::optional<long> least = game.least_cost();
  if (!least) return {{answer_of(game, {}, number)}};
  const Handout& handout = game.handout;
  const bool is_any = handout.accept == "any-path";
  const bool may_circle = !is_any && (handout.shows("positions") || handout.shows("moves"));
  const std::map<Walker, long> to_go = game.costs_to_go();
  RightAnswers right;
  std::deque<Walk> walks;
  const auto extend = [&](Walk walk, const Step& next) {
    if (!to_go.contains(next.walker)) return;
    if (!may_circle && std::ranges::count(walk, next.walker, &Step::walker) > 0) return;
    if (!is_any && next.cost + to_go.at(next.walker) > *least) return;
    walk.push_back(next);
    walks.push_back(std::move(walk));
  };
  if (is_any || handout.accept == "shortest") {
    for (const Step& start : game.starts()) extend({}, start);
  } else {
    walks.push_back(game.searched_walk().value());
  }
  for (int tries = 0; !walks.empty() && tries < 400 && right.texts.size() < 40; ++tries, walks.pop_front()) {
    const Walk& walk = walks.front();
    if (game.has_won(walk.back().walker)) {
      right.texts.insert({answer_of(game, walk, number, 0), answer_of(game, walk, number, 1)});
    } else {
      for (const Step& next : game.steps_after(walk.back())) extend(walk, next);
    }
  }
  // Where the start is the goal, handouts do not say which end's form the one position has.
  const bool has_two_forms =
      (handout.last_position || handout.first_position || contains(join(handout.position, ""), "move}")) &&
      game.has_won(game.starts().front().walker);
  right.is_complete = walks.empty() && !has_two_forms;
  return right;
}

std::string stray_answer(const Game& game, int number, Random& random) {
  Handout lax = game.handout;
  Board board = game.board;
  switch (random.below(10)) {
    case 0: lax.breaks += 9; break;
    case 1: board.walls.clear(); break;
    case 2:
      lax.moves = lax.moves == "slide" ? "orthogonal" : "slide";
      lax.directions = game.handout.allowed_ways();
      break;
    case 3:
      lax.slide_past_goal = !lax.slide_past_goal;
      lax.cut_corners = true;
      lax.keys = "kept";
      break;
    case 4: lax.wrap = lax.start != "edges"; break;
    case 5:
      lax.directions = game.handout.allowed_ways();
      for (Tile& tile : lax.tiles) tile = {tile.text, tile.role, tile.cost};
      break;
    default: break;
  }
  if (lax.moves == "slide") std::erase(lax.directions, through_portal);
  const Game played{lax, board};
  const std::vector<Step> starts = played.starts();
  if (starts.empty() || random.one_in(20)) return answer_of(game, {}, number);
  Walk walk{random.pick(starts)};
  while (walk.size() < 14 && (!played.has_won(walk.back().walker) || random.one_in(8)) &&
         !random.one_in(25)) {
    const std::vector<Step> steps = played.steps_after(walk.back());
    if (steps.empty()) break;
    Step next = random.pick(steps);
    for (int again = 0; again < 3 && std::ranges::count(walk, next.walker, &Step::walker) > 0; ++again) {
      next = random.pick(steps);
    }
    walk.push_back(next);
  }
  if (random.one_in(2)) walk.back().cost = game.least_cost().value_or(1);
  return answer_of(game, walk, number);
}

std::string spoilt(std::string text, Random& random) {
  Words lines = lines_that_matter(text);
  if (lines.empty()) return "?\n";
  const auto line = lines.begin() + random.below(lines.size());
  const std::size_t place = random.below(text.size());
  const char other = text[random.below(text.size())];
  switch (random.below(6)) {
    case 0: lines.erase(line); break;
    case 1: lines.insert(line, std::string(*line)); break;
    case 2: std::swap(*line, lines.back()); break;
    case 3: return text.erase(place, 1);
    case 4: return text.insert(place, 1, other);
    default: return text.replace(place, 1, 1, other);
  }
  return join(lines, "\n") + "\n";
}

bool has_clash(const Handout& handout) {
  const auto any_tile = [&](const auto& test) { return std::ranges::any_of(handout.tiles, test); };
  const bool has_keys = any_tile([](const Tile& tile) { return tile.key >= 0; });
  const bool has_jumps = any_tile([](const Tile& tile) { return tile.jump >= 0 && tile.jump != 1; });
  const bool slides = handout.moves == "slide";
  const bool has_costs = handout.gives_tiles || handout.pay != "entering" || handout.step_cost != 1 ||
                         handout.portal_cost != 1 || handout.turn_cost + handout.diagonal_cost > 0 ||
                         any_tile([](const Tile& tile) { return tile.cost >= 0; });
  const bool has_two_ends = handout.start == "edges" || handout.goal == "edges" ||
                            (handout.goal == "marked" && handout.goals != "one");
  const bool shows_path = handout.shows("positions") || handout.shows("moves") || handout.shows("grid");
  const bool has_walls = !handout.walls.empty() || any_tile([](const Tile& tile) { return tile.is_wall(); });
  const bool lands_elsewhere =
      handout.portals == "at-once" && any_tile([](const Tile& tile) { return tile.is_portal; });
  const bool has_state = has_keys || handout.has_heading() || handout.breaks > 0;
  return (!handout.loops && !has_walls) || (handout.has_pipes() && !handout.cut_corners) ||
         (handout.goal == "edges" && handout.breaks > 0) ||
         (contains(join(handout.unsolved, ""), "{reached}") && (has_state || handout.start == "edges")) ||
         (handout.marks.size() > 1 && lands_elsewhere) ||
         (handout.has_heading() && (handout.has_levels || handout.wrap)) ||
         (slides && has_keys && handout.wrap) || (handout.border && (handout.wrap || handout.breaks > 0)) ||
         (!handout.cut_corners && has_jumps) || (handout.marks.size() > 1 && (slides || has_state)) ||
         (!shows_path && handout.shows("goal_row") && has_two_ends) ||
         (!shows_path && handout.shows("steps") && has_costs && handout.accept == "shortest");
}

bool has_loop(const Game& game) {
  std::map<Spot, Spot> parents;
  const auto root = [&](Spot at) {
    while (parents.contains(at)) at = parents[at];
    return at;
  };
  for (const auto& cell : game.board.tiles) {
    for (const int way : {1, 2}) {
      const Spot at = cell.first;
      const Spot other = beside(at, way);
      if (!game.board.tiles.contains(other) || game.board.has_wall(at, other) || game.tile(at).is_wall() ||
          game.tile(other).is_wall()) {
        continue;
      }
      const std::pair roots(root(at), root(other));
      if (roots.first == roots.second) return true;
      parents.insert(roots);
    }
  }
  return false;
}

}  // namespace mazegrade::testing::brute
