#include "feedback/conditions.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "maze/optimum.hpp"
#include "maze/promises.hpp"
#include "maze/search.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

using Sort = Condition::Sort;

// What a path does, as words that follow "the path has to" or "the path may", with their id.
using Traits = std::map<std::string, std::string>;

std::vector<std::string_view> edges_at(const Maze& maze, Position at) {
  std::vector<std::string_view> edges;
  if (at.row == 0) edges.emplace_back("first row");
  if (at.row == maze.rows - 1) edges.emplace_back("last row");
  if (at.column == 0) edges.emplace_back("first column");
  if (at.column == maze.columns - 1) edges.emplace_back("last column");
  return edges;
}

std::string cell_name(const Maze& maze, char code) { return "a " + maze.kind->quoted(code); }

// Where there is one kind of floor, every maze and every path has it.
bool is_remarkable(const Movement& rules, char code) {
  return rules.cells[code].role == Role::open && rules.codes_of(Role::open).size() > 1;
}

void add_entry(Traits& traits, const Maze& maze, const Walker& start) {
  constexpr std::array sides{"bottom", "left", "top", "right"};
  const auto side = static_cast<std::size_t>(start.heading);
  const Position first = step(start.at, start.heading);
  traits[formatted("enter from the {}", sides.at(side))] = "from-one-side";
  traits[side % 3 == 0 ? "enter from the bottom or the right" : "enter from the top or the left"] =
      "from-two-sides";
  traits[side % 2 == 0 ? "enter from the top or the bottom" : "enter from the left or the right"] =
      "from-two-sides";
  if ((first.row == 0 || first.row == maze.rows - 1) &&
      (first.column == 0 || first.column == maze.columns - 1))
    traits["enter at a corner"] = "at-a-corner";
  traits["enter at " + cell_name(maze, maze[first])] = "entering-at-a-cell";
}

void add_crossing(Traits& traits, const Maze& maze, Position at, Direction in, Direction out) {
  const Movement& rules = maze.kind->movement;
  if (!is_remarkable(rules, maze[at])) return;
  const std::string cell = cell_name(maze, maze[at]);
  traits["cross " + cell] = "across-a-cell";
  if (!rules.has_heading() || !is_among(in, all_orthogonal)) return;
  traits[formatted("enter {} heading {}", cell, compass_names[in])] = "across-a-cell";
  constexpr std::array turns{"go straight on", "turn right", "turn back", "turn left"};
  if (!std::has_single_bit(maze.cell(at).turns) && is_among(out, all_orthogonal))
    traits[formatted("{} at {}", turns.at((static_cast<unsigned>(out) - static_cast<unsigned>(in)) & 3U),
                     cell)] = "across-a-cell";
}

void add_turn(Traits& traits, Direction in, Direction out) {
  if (!is_among(in, all_orthogonal) || !is_among(out, all_orthogonal) || in == out) return;
  const char* turn = out == opposite(in)    ? "turn right round"
                     : out == turned(in, 1) ? "turn right"
                                            : "turn left";
  traits["turn"] = traits[turn] = traits[formatted("{} from heading {}", turn, compass_names[in])] =
      "with-a-turn";
}

Traits traits_of(const Moves& moves, const Route& route) {
  const Maze& maze = moves.maze();
  const Movement& rules = moves.rules();
  Traits traits;
  if (rules.start == Start::edges) add_entry(traits, maze, route.start);
  std::set<std::size_t> seen;
  std::multiset<int> doors;
  Direction in = route.start.heading;
  bool has_moved = false;
  for (const auto& [at, out, is_passed] : trail_of(moves, route).footsteps) {
    if (!maze.contains(at)) continue;
    if (!seen.insert(maze.index(at)).second) traits["come to a cell twice"] = "through-a-cell-twice";
    if (has_moved) {
      for (const std::string_view edge : edges_at(maze, at))
        traits[formatted("step into the {}", edge)] = "along-an-edge";
    }
    if (is_passed && maze.cell(at).role == Role::start) traits["pass over the start"] = "over-the-start";
    if (out == Direction::none) break;
    traits[formatted("go {}", compass_names[out])] = "in-one-direction";
    if (!has_moved) traits[formatted("begin by going {}", compass_names[out])] = "in-one-direction";
    if (is_among(out, all_between_levels)) traits["change levels"] = "between-levels";
    add_crossing(traits, maze, at, in, out);
    add_turn(traits, in, out);
    if (const int door = maze.cell(at).door; door != Cell::none) {
      traits["go through a door"] = "through-a-door";
      if (doors.count(door) > 0) traits["use one key twice"] = "through-a-door";
      if (doors.count(door) < doors.size()) traits["use two different keys"] = "through-a-door";
      doors.insert(door);
    }
    in = out;
    has_moved = true;
  }
  if (!route.moves.empty())
    traits[formatted("end by going {}", compass_names[route.moves.back()])] = "in-one-direction";
  return traits;
}

// A sample of the best paths, with ties broken in many ways.
std::vector<Route> best_routes(const Moves& moves) {
  constexpr int samples = 12;
  std::vector<Route> routes;
  for (int habits = 0; habits < samples; ++habits) {
    Random random(habits);
    SearchPlan plan = plan_for(Accept::queue, moves.rules());
    if (moves.has_costs()) plan.frontier = Frontier::cheapest_first;
    plan.marks_on_arrival = moves.has_costs();
    random.shuffle(plan.order);
    plan.tie_breaker = moves.has_costs() ? random.next() : 0;
    std::vector<Walker> starts = moves.starts();
    random.shuffle(starts);
    std::optional<Route> route = Search(moves, plan).from(starts);
    if (!route) break;
    const auto is_same = [&](const Route& known) {
      return known.moves == route->moves && known.start.at == route->start.at;
    };
    if (std::ranges::none_of(routes, is_same)) routes.push_back(std::move(*route));
  }
  return routes;
}

class ConditionFinder {
 public:
  explicit ConditionFinder(const Maze& maze) : maze_(maze), rules_(maze.kind->movement), moves_(maze) {}

  std::vector<Condition> all() && {
    add_shape();
    add_ends();
    add_cells();
    add_paths();
    return {found_.begin(), found_.end()};
  }

 private:
  void add(bool holds, Sort sort, std::string words, std::string id) {
    if (holds) found_.insert({sort, std::move(words), std::move(id)});
  }

  void add_measure(std::ptrdiff_t measure, std::string_view before, std::string_view after, const char* id) {
    constexpr std::ptrdiff_t most = 40;
    for (std::ptrdiff_t least = 2; least <= std::min(measure, most); ++least)
      add(true, Sort::measure, formatted("{} {} {}", before, least, after), id);
  }

  void add_shape() {
    const int rows = maze_.rows;
    const int columns = maze_.columns;
    add(rows > columns, Sort::shape, "the maze is taller than it is wide", "when-taller");
    add(rows < columns, Sort::shape, "the maze is wider than it is tall", "when-wider");
    add(rows != columns, Sort::shape, "the maze is not square", "when-not-square");
    add(rows == 1, Sort::shape, "the maze has one row", "with-one-row");
    add(columns == 1, Sort::shape, "the maze has one column", "with-one-column");
    add(rows == 1 || columns == 1, Sort::shape, "the maze is one cell thick", "when-thin");
    add(maze_.cells.size() == 1, Sort::shape, "the maze has one cell", "with-one-cell");
    add(maze_.levels > 1, Sort::shape, "the maze has several levels", "with-several-levels");
    add(maze_.levels == 1 && rules_.has_levels(), Sort::shape, "the maze has one level", "with-one-level");
    if (rules_.has_levels()) {
      add(maze_.levels != rows, Sort::shape, "the numbers of levels and of rows differ", "when-not-a-cube");
      add(maze_.levels != columns, Sort::shape, "the numbers of levels and of columns differ",
          "when-not-a-cube");
      add(maze_.levels != rows || rows != columns, Sort::shape, "the maze is not a cube", "when-not-a-cube");
      add_measure(maze_.levels, "the maze has", "or more levels", "from-a-size");
    }
    add_measure(rows, "the maze has", "or more rows", "from-a-size");
    add_measure(columns, "the maze has", "or more columns", "from-a-size");
    add_measure(std::max(rows, columns), "the maze has a side of", "or more", "from-a-size");
  }

  void add_end(std::string_view name, Position at) {
    const std::string id = formatted("by-where-the-{}-is", name);
    for (const std::string_view edge : edges_at(maze_, at)) {
      add(true, Sort::ends, formatted("the {} is in the {}", name, edge), id);
      add(true, Sort::ends, formatted("the {} is at the edge", name), id);
    }
    add(true, Sort::ends, formatted("the {} is {}the first cell", name, at == Position() ? "" : "not "), id);
    add(true, Sort::ends, formatted("the {} is {}the last cell", name, at == maze_.last_cell() ? "" : "not "),
        id);
    add(at.row != at.column, Sort::ends, formatted("the {}'s row and column differ", name), id);
    add(at.level > 0, Sort::ends, formatted("the {} is not on the first level", name), id);
    add(maze_.cell(at).blocks(), Sort::ends, formatted("the {} is a wall", name), id);
  }

  void add_ends() {
    Path goals;
    maze_.for_each_position([&](Position at) {
      if (moves_.is_goal(at)) goals.push_back(at);
    });
    add(goals.empty(), Sort::ends, "the maze has no goal", "with-no-goal");
    add(goals.size() > 1, Sort::ends, "the maze has several goals", "with-several-goals");
    for (const Position goal : goals) add_end("goal", goal);
    if (rules_.start == Start::edges) return;
    const std::size_t marked = maze_.cells.find_first_of(rules_.codes_of(Role::start));
    add_end("start", rules_.start == Start::marked && marked != std::string::npos ? maze_.position(marked)
                                                                                  : maze_.start);
  }

  void add_cells() {
    for (const char code : std::set(maze_.cells.begin(), maze_.cells.end())) {
      add(is_remarkable(rules_, code) || rules_.cells[code].blocks(), Sort::cells,
          "the maze has " + cell_name(maze_, code), "with-a-cell");
    }
    for (const TileCost& tile : maze_.costs) {
      add(tile.cost == 0, Sort::cells, "a tile costs nothing", "with-a-cell");
      add(tile.cost >= 10, Sort::cells, "a tile's cost has several digits", "with-a-cell");
    }
    if (rules_.start == Start::edges) return;
    add(has_loop(maze_), Sort::cells, "the maze has a loop", "with-a-loop");
    for (const Position at : cells_by_distance(maze_)) {
      if (!maze_.contains(at) || maze_.cell(at).blocks()) continue;
      ++reachable_;
      for (const std::string_view edge : edges_at(maze_, at))
        add(true, Sort::cells, formatted("the walker can get to the {}", edge), "along-an-edge");
    }
  }

  void add_paths() {
    const std::vector<Route> routes = best_routes(moves_);
    add(routes.empty(), Sort::solution, "the maze has no solution", "with-no-solution");
    if (routes.empty()) return;
    const auto length = std::ssize(routes.front().moves);
    add(true, Sort::solution, "the maze has a solution", "with-a-solution");
    add(length == 0, Sort::solution, "the start is the goal", "when-start-is-goal");
    add(length == 1, Sort::solution, "the goal is one move away", "one-move-away");
    add(rules_.takes_single_steps() && reachable_ > length + 1, Sort::cells,
        "the walker can stray from the shortest path", "with-a-side-way");
    add(routes.size() > 1, Sort::some_path, "several paths are equally good", "with-a-tie");
    add_measure(length, "the path takes", "or more moves", "from-a-length");
    for (Cost least = 10; moves_.has_costs() && least <= routes.front().cost; least *= 10)
      add(true, Sort::measure, formatted("the path costs {} or more", least), "from-a-length");
    std::map<std::pair<std::string, std::string>, std::size_t> counts;
    for (const Route& route : routes) {
      for (const auto& trait : traits_of(moves_, route)) ++counts[trait];
    }
    const char* best = moves_.has_costs() ? "cheapest" : "shortest";
    for (const auto& [trait, count] : counts) {
      add(count == routes.size(), Sort::every_path, formatted("a {} path has to {}", best, trait.first),
          trait.second);
      add(true, Sort::some_path, formatted("a {} path can {}", best, trait.first), trait.second);
    }
  }

  const Maze& maze_;
  const Movement& rules_;
  Moves moves_;
  std::set<Condition> found_;
  std::ptrdiff_t reachable_ = 0;
};

}  // namespace

std::vector<Condition> conditions_of(const Maze& maze) { return ConditionFinder(maze).all(); }

}  // namespace mazegrade
