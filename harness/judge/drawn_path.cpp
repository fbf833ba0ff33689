#include "judge/drawn_path.hpp"

#include <algorithm>

#include "maze/optimum.hpp"
#include "maze/search.hpp"

namespace mazegrade {
namespace {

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

std::optional<Cost> cost_if_direct(const Moves& moves, const Marks& marks, const std::string& drawn) {
  const Drawing drawing(moves, marks, drawn);
  const std::string walls = moves.rules().codes_where([](const Cell& cell) { return cell.blocks(); });
  if (!drawing.is_simple() || !drawing.has_one_mark() || moves.has_costs() || walls.empty() ||
      moves.rules().start == Start::edges)
    return std::nullopt;
  Maze marked = moves.maze();
  ByCell<char> if_unmarked{};
  for (const char code : moves.rules().legend)
    if_unmarked[code] = marks.may_stand_on(code) ? walls.front() : code;
  std::ranges::transform(marked.cells, drawn, marked.cells.begin(),
                         [&](char code, char mark) { return mark != 0 ? code : if_unmarked[code]; });
  const std::optional<Cost> cost = least_cost(marked);
  const auto keeps_its_cell = [&](Role role) {
    const std::string codes = moves.rules().codes_of(role);
    return !codes.empty() && !marks.may_stand_on(codes.front()) ? 1 : 0;
  };
  return cost == drawing.count - 1 + keeps_its_cell(Role::start) + keeps_its_cell(Role::goal) ? cost
                                                                                              : std::nullopt;
}

DrawnPath trace_drawing(const Moves& moves, const Marks& marks, const std::string& drawn,
                        std::optional<Cost> bound, const RouteTest& test) {
  using enum DrawnPath::Finding;
  const Drawing drawing(moves, marks, drawn);
  const auto or_dearer = [&](Covering cover) {
    if (!cover.route && !cover.gave_up && bound) cover.route = find_cover(drawing, std::nullopt, test).route;
    return cover;
  };
  Covering cover = or_dearer(find_cover(drawing, bound, test));
  if (cover.route) return {found, std::move(cover.route)};
  DrawnPath best = best_along(drawing);
  if (best.finding == stops_short || !best.route) return best;
  if (const std::optional<Position> stray = impossible_mark(drawing)) return {has_stray, best.route, *stray};
  if (best.route->cost > bound.value_or(best.route->cost)) return {dearer, best.route};
  const Trail trail = trail_of(moves, *best.route);
  cover = cover.gave_up && !upsets_colours(drawing, trail)
              ? or_dearer(find_cover_thoroughly(drawing, bound, test))
              : Covering();
  if (cover.route) return {found, std::move(cover.route)};
  if (cover.gave_up) {
    DrawnPath path{plausible, best.route, {}, drawing.count, drawing.total_price};
    for (const Footstep& footstep : trail.footsteps) {
      if (!drawing.is_marked(footstep.at)) continue;
      --path.spare_marks;
      path.spare_cost -= drawing.price_of(footstep.at);
    }
    return path;
  }
  const std::string used = marks.along(trail);
  const auto spare = static_cast<std::size_t>(std::ranges::mismatch(drawn, used).in1 - drawn.begin());
  return {has_stray, best.route, moves.maze().position(std::min(spare, drawn.size() - 1))};
}

}  // namespace mazegrade
