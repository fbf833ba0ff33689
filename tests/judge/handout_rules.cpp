// The rules, in the plainest way and with no care for speed.
#include <algorithm>
#include <array>
#include <deque>

#include "handout.hpp"

namespace mazegrade::testing::brute {
namespace {

const Words turns{"straight", "right", "back", "left"};
const Words compass{"north", "east", "south", "west"};

bool is_diagonal(int way) { return way >= 4 && way < next_level; }
int turned(int way, int quarters) { return way / 4 * 4 + (way + quarters) % 4; }

}  // namespace

bool Handout::shows(const std::string& field) const {
  return std::ranges::any_of(solved, [&](const auto& line) { return line.find("{" + field) != line.npos; });
}

bool Handout::has_heading() const {
  return turn_cost > 0 || std::ranges::any_of(tiles, [](const Tile& tile) {
           return std::ranges::find_first_of(tile.leave, turns) != tile.leave.end();
         });
}

bool Handout::has_pipes() const {
  return std::ranges::any_of(tiles, [](const Tile& tile) { return tile.pipe >= 0; });
}

std::vector<int> Handout::allowed_ways() const {
  if (!directions.empty()) return directions;
  std::vector<int> all{0, 1, 2, 3};
  if (moves == "king") all.insert(all.end(), {4, 5, 6, 7});
  const bool has_stairs = std::ranges::any_of(tiles, [](const Tile& tile) { return !tile.stairs.empty(); });
  if (has_levels && (has_stairs || !has_pipes())) all.insert(all.end(), {next_level, previous_level});
  if (portals == "by-choice" || has_pipes()) all.push_back(through_portal);
  return all;
}

Spot beside(Spot at, int way, int distance) {
  constexpr std::array down{-1, 0, 1, 0, -1, 1, 1, -1, 0, 0};
  constexpr std::array right{0, 1, 0, -1, 1, 1, -1, -1, 0, 0};
  const int deeper = way == next_level ? 1 : way == previous_level ? -1 : 0;
  return {at.level + deeper * distance, at.row + down.at(way) * distance,
          at.column + right.at(way) * distance};
}

bool Game::is_goal(Spot at) const {
  if (!board.tiles.contains(at)) return false;
  if (handout.goal == "edges") {
    const auto leads_out = [&](int way) { return !board.tiles.contains(beside(at, way)); };
    return at != board.start && !tile(at).is_wall() && std::ranges::any_of(std::array{0, 1, 2, 3}, leads_out);
  }
  return handout.goal == "marked" ? tile(at).role == "goal" : at == board.goal && !tile(at).is_wall();
}

bool Game::has_won(const Walker& walker) const {
  if (!is_goal(walker.at)) return false;
  return handout.keys != "all-needed" || std::ranges::all_of(board.tiles, [&](const auto& cell) {
           const int key = tile(cell.first).key;
           return key < 0 || (walker.keys >> key & 1) != 0;
         });
}

bool Game::is_shut(Spot at, unsigned keys) const {
  return tile(at).is_wall() || (tile(at).door >= 0 && (keys >> tile(at).door & 1) == 0);
}

void Game::pick_up(Walker& walker) const {
  const int key = tile(walker.at).key;
  if (key >= 0) walker.keys = (handout.keys == "last" ? 0 : walker.keys) | 1U << key;
}

long Game::price(Spot at) const {
  if (!board.tiles.contains(at)) return 0;
  if (board.costs.contains(board.tiles.at(at))) return board.costs.at(board.tiles.at(at));
  return tile(at).cost >= 0 ? tile(at).cost : handout.step_cost;
}

std::optional<Spot> Game::other_end(Spot at) const {
  if (!board.tiles.contains(at) || !tile(at).is_portal) return std::nullopt;
  for (const auto& cell : board.tiles) {
    if (cell.first != at && tile(cell.first).is_portal) return cell.first;
  }
  return std::nullopt;
}

bool Game::may_leave(const Walker& walker, int way) const {
  if (!board.tiles.contains(walker.at)) return way < 4 && board.tiles.contains(beside(walker.at, way));
  const Tile& here = tile(walker.at);
  if ((way == next_level || way == previous_level) &&
      std::ranges::any_of(handout.tiles, [](const Tile& any) { return !any.stairs.empty(); }) &&
      here.stairs != "both" && here.stairs != (way == next_level ? "next" : "previous")) {
    return false;
  }
  if (here.pipe >= 0 && here.leave.empty() && way < next_level) return false;
  if (here.leave.empty() || way >= next_level) return true;
  for (int index = 0; index < 4; ++index) {
    if (std::ranges::count(here.leave, compass[index]) != 0 && way == index) return true;
    if (std::ranges::count(here.leave, turns[index]) == 0) continue;
    if (walker.heading == no_way || way == turned(walker.heading, index)) return true;
  }
  return false;
}

std::optional<Spot> Game::target(Spot from, int way, int distance) const {
  Spot to = beside(from, way, distance);
  if (handout.wrap) {
    to.row = (to.row % board.rows + board.rows) % board.rows;
    to.column = (to.column % board.columns + board.columns) % board.columns;
  }
  if (!board.tiles.contains(to) || board.has_wall(from, to)) return std::nullopt;
  return to;
}

std::optional<Step> Game::step(const Step& last, int way) const {
  const Spot from = last.walker.at;
  Step next{way, last.walker, last.cost};
  if (way == through_portal) {
    const std::optional<Spot> end =
        tile(from).pipe < 0 ? other_end(from) : Spot{tile(from).pipe, from.row, from.column};
    if (!end || *end == from || !board.tiles.contains(*end)) return std::nullopt;
    if (is_shut(*end, last.walker.keys) && (!tile(*end).is_wall() || ++next.walker.breaks > handout.breaks))
      return std::nullopt;
    next.walker.at = *end;
    pick_up(next.walker);
    next.cost += handout.portal_cost;
    return next;
  }
  const int jump = board.tiles.contains(from) ? tile(from).jump : -1;
  const std::optional<Spot> to = target(from, way, jump < 0 ? 1 : jump);
  if (!to || jump == 0) return std::nullopt;
  if (is_diagonal(way) && !handout.cut_corners) {
    for (const int side : {way - 4, (way - 3) % 4}) {
      const std::optional<Spot> cell = target(from, side, 1);
      if (cell && tile(*cell).is_wall()) return std::nullopt;
    }
  }
  if (is_shut(*to, last.walker.keys) && (!tile(*to).is_wall() || ++next.walker.breaks > handout.breaks))
    return std::nullopt;
  next.cost += price(handout.pay == "leaving" ? from : *to) + (is_diagonal(way) ? handout.diagonal_cost : 0);
  if (last.walker.heading != no_way && way != last.walker.heading) {
    next.cost += (way == turned(last.walker.heading, 2) ? 2L : 1L) * handout.turn_cost;
  }
  next.walker.at = handout.portals == "at-once" ? other_end(*to).value_or(*to) : *to;
  if (next.walker.at != *to) next.passed.push_back(*to);
  if (handout.has_heading()) next.walker.heading = way;
  pick_up(next.walker);
  return next;
}

std::optional<Step> Game::slide(const Step& last, int way) const {
  Step next{way, last.walker, last.cost + 1};
  if (handout.has_heading()) next.walker.heading = way;
  for (std::size_t length = 0; length <= 2 * board.tiles.size(); ++length) {
    const std::optional<Spot> to = target(next.walker.at, way, 1);
    const bool is_stopped = length > 0 && !handout.slide_past_goal && has_won(next.walker);
    if (!to || is_shut(*to, next.walker.keys) || is_stopped) {
      return length > 0 ? std::optional(next) : std::nullopt;
    }
    if (length > 0) next.passed.push_back(next.walker.at);
    next.walker.at = *to;
    pick_up(next.walker);
  }
  return std::nullopt;  // Round and round for ever.
}

std::vector<Step> Game::starts() const {
  std::vector<Step> all;
  if (handout.start == "edges") {
    for (const auto& cell : board.tiles) {
      for (int way = 0; way < 4; ++way) {
        const Spot outside = beside(cell.first, way, -1);
        if (!board.tiles.contains(outside)) all.push_back({no_way, {outside}});
      }
    }
  } else if (!is_shut(board.start, 0)) {
    Step first{no_way, {board.start}, handout.pay == "every-cell" ? price(board.start) : 0};
    const int own = tile(board.start).facing;
    if (handout.has_heading()) first.walker.heading = own != no_way ? own : handout.facing;
    pick_up(first.walker);
    all.push_back(first);
  }
  return all;
}

std::vector<Step> Game::steps_after(const Step& last) const {
  std::vector<Step> all;
  for (const int way :
       board.tiles.contains(last.walker.at) ? handout.allowed_ways() : std::vector{0, 1, 2, 3}) {
    if (!may_leave(last.walker, way)) continue;
    if (auto next = handout.moves == "slide" ? slide(last, way) : step(last, way)) all.push_back(*next);
  }
  return all;
}

std::map<Walker, long> Game::costs_to_go() const {
  std::map<Walker, std::vector<std::pair<Walker, long>>> arrivals;
  std::map<Walker, long> costs;
  std::vector<Walker> open;
  std::deque<Walker> changed;
  const auto meet = [&](const Walker& walker) {
    if (arrivals.try_emplace(walker).second) open.push_back(walker);
  };
  for (const Step& start : starts()) meet(start.walker);
  while (!open.empty()) {
    const Walker walker = open.back();
    open.pop_back();
    if (has_won(walker)) {
      costs[walker] = 0;
      changed.push_back(walker);
      continue;
    }
    for (const Step& next : steps_after({no_way, walker})) {
      meet(next.walker);
      arrivals[next.walker].emplace_back(walker, next.cost);
    }
  }
  for (; !changed.empty(); changed.pop_front()) {
    for (const auto& [before, cost] : arrivals[changed.front()]) {
      const long total = cost + costs[changed.front()];
      if (costs.contains(before) && costs[before] <= total) continue;
      costs[before] = total;
      changed.push_back(before);
    }
  }
  return costs;
}

std::optional<long> Game::least_cost() const {
  const std::map<Walker, long> costs = costs_to_go();
  std::optional<long> least;
  for (const Step& start : starts()) {
    if (!costs.contains(start.walker)) continue;
    const long cost = start.cost + costs.at(start.walker);
    least = std::min(cost, least.value_or(cost));
  }
  return least;
}

std::size_t Game::cells_reached() const {
  std::set<Spot> cells;
  for (std::vector<Step> open = starts(); !open.empty();) {
    const Step last = open.back();
    open.pop_back();
    if (!cells.insert(last.walker.at).second) continue;
    for (const Step& next : steps_after(last)) open.push_back(next);
  }
  return cells.size();
}

std::optional<Walk> Game::searched_walk() const {
  const bool marks_on_arrival = handout.accept == "recursion";
  std::set<Walker> marked;
  std::deque<Walk> waiting;
  const auto add = [&](Walk walk, const Step& next) {
    walk.push_back(next);
    if (marks_on_arrival || marked.insert(next.walker).second) waiting.push_back(walk);
  };
  for (const Step& start : starts()) add({}, start);
  while (!waiting.empty()) {
    const Walk walk = handout.accept == "queue" ? waiting.front() : waiting.back();
    handout.accept == "queue" ? waiting.pop_front() : waiting.pop_back();
    if (marks_on_arrival && !marked.insert(walk.back().walker).second) continue;
    if (has_won(walk.back().walker)) return walk;
    std::vector<Step> steps = steps_after(walk.back());
    if (marks_on_arrival) std::ranges::reverse(steps);
    for (const Step& next : steps) add(walk, next);
  }
  return std::nullopt;
}

}  // namespace mazegrade::testing::brute
