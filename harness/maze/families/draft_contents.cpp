// The part of a draft that the rules' own search decides.
#include <algorithm>

#include "maze/families/draft.hpp"
#include "maze/optimum.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t most_keys = 4;

}  // namespace

// Whether the cell may be given a part to play.
bool Draft::is_spare(Position at) const {
  const bool is_start =
      (rules_.start == Start::given || rules_.start == Start::top_left) && at == maze_.start;
  const bool is_goal = rules_.goal == Goal::edges ? maze_.is_on_edge(at) : at == maze_.unmarked_goal();
  return maze_.contains(at) && palette_.is_floor(maze_[at]) && !is_start && !is_goal;
}

Path Draft::spare_cells_reached() const {
  Path cells = cells_by_distance(maze_);
  std::erase_if(cells, [&](Position at) { return !is_spare(at); });
  return cells;
}

bool Draft::place_start(bool in_first_cell) {
  if (rules_.start == Start::edges) {
    fence(in_first_cell ? maze_.rows + maze_.columns : 4);
    return true;
  }
  const Position at = in_first_cell || rules_.start == Start::top_left ? Position{} : any_cell();
  if (maze_.cell(at).blocks() && !maze_.kind->promises.loops) return false;
  if (maze_.cell(at).blocks() || maze_.cell(at).jump == 0) maze_[at] = palette_.plain;
  if (rules_.start == Start::given) maze_.start = at;
  if (rules_.start == Start::marked) maze_[at] = random_.pick(palette_.starts);
  if (rules_.goal == Goal::edges) frame();
  return true;
}

bool Draft::place_portals() {
  std::string codes = rules_.codes_where([](const Cell& cell) { return cell.portal != Cell::none; });
  for (int count = random_.between(1, 3); count > 0 && !codes.empty(); --count) {
    const int name = rules_.cells[random_.pick(codes)].portal;
    const auto is_end = [&](const Cell& cell) { return cell.portal == name; };
    const std::string ends = rules_.codes_where(is_end);
    std::erase_if(codes, [&](char code) { return is_end(rules_.cells[code]); });
    const Position one = any_cell();
    const Position other = any_cell();
    if (one == other || !is_spare(one) || !is_spare(other)) continue;
    maze_[one] = ends.front();
    maze_[other] = ends.back();
  }
  if (rules_.has_pipes()) place_pipes();
  return true;
}

// Each goes where a walker can get to already, so that most levels are joined.
void Draft::place_pipes() {
  for (int count = random_.between(maze_.levels, 2 * maze_.levels); count > 0; --count) {
    const Path cells = spare_cells_reached();
    if (cells.empty()) return;
    const Position at = cells[cells.size() / 2 + random_.below(cells.size() - cells.size() / 2)];
    const std::string pipes = rules_.codes_where([&](const Cell& cell) {
      return cell.pipe != Cell::none && cell.pipe < maze_.levels && cell.pipe != at.level;
    });
    if (!pipes.empty()) maze_[at] = random_.pick(pipes);
  }
}

bool Draft::place_goal() {
  if (rules_.goal == Goal::bottom_right) return pave_to_goal();
  const Path cells = spare_cells_reached();
  const std::size_t enough = maze_.cells.size() / (5 + static_cast<std::size_t>(tries_) * tries_ * tries_);
  if (rules_.goal == Goal::edges) return cells.size() + 1 >= enough && open_exits(1);
  if (cells.empty() || cells.size() < enough) return false;
  if (rules_.goal == Goal::given) maze_.goal = cells.back();
  if (rules_.goal == Goal::marked) maze_[cells.back()] = random_.pick(palette_.goals);
  return true;
}

// A lone exit is the farthest from the start.
bool Draft::open_exits(int count) {
  Path walls = cells_by_distance(maze_);
  std::erase_if(walls, [&](Position at) { return !maze_.is_on_edge(at); });
  for (int opened = 0; opened < count && !walls.empty(); ++opened)
    maze_[count == 1 ? walls.back() : random_.pick(walls)] = palette_.plain;
  return least_cost(maze_).has_value();
}

bool Draft::place_goal_on_start() {
  maze_.goal = maze_.start;
  return true;
}

// From the nearest place that a walker gets to.
bool Draft::pave_to_goal() {
  const Position goal = maze_.last_cell();
  const Moves moves(maze_);
  std::optional<Walker> walker;
  explore(moves, [&](const Move& move) {
    if (move.obstacle == Obstacle::none &&
        (!walker || distance(move.to.at, goal) < distance(walker->at, goal)))
      walker = move.to;
  });
  for (std::vector<Direction> ways = rules_.directions; walker && walker->at != goal;) {
    random_.shuffle(ways);
    const auto leads_on = [&](Direction way) {
      return distance(step(walker->at, way), goal) < distance(walker->at, goal) && pave(moves, *walker, way);
    };
    if (std::ranges::none_of(ways, leads_on)) return false;
  }
  return walker && least_cost(maze_);
}

// Changes the walker's cell and the next until it can go that way, and moves it.
bool Draft::pave(const Moves& moves, Walker& walker, Direction way) {
  const Position goal = maze_.last_cell();
  const Position next = step(walker.at, way);
  if (!maze_.contains(next)) return false;
  if (maze_.cell(next).blocks()) maze_[next] = palette_.plain;
  if (maze_.has_side(walker.at, way)) maze_.set_side(walker.at, way, false);
  const char own = maze_[walker.at];
  for (const char floor : own + (palette_.is_floor(own) ? palette_.floors : "")) {
    maze_[walker.at] = floor;
    if (!is_among(way, moves.ways_out(walker))) continue;
    const Move move = moves.go(walker, way);
    if (move.obstacle != Obstacle::none || distance(move.to.at, goal) >= distance(walker.at, goal)) continue;
    walker = move.to;
    return true;
  }
  maze_[walker.at] = own;
  return false;
}

bool Draft::place_keys() {
  std::vector<std::uint8_t> names;
  for (std::size_t name = 0; name < rules_.key_names.size(); ++name)
    names.push_back(static_cast<std::uint8_t>(name));
  random_.shuffle(names);
  names.resize(std::min<std::size_t>(names.size(), random_.between(1, most_keys)));
  for (const std::uint8_t name : names) {
    if (Moves(maze_).state_count() > max_states / 2) break;
    const std::string before = maze_.cells;
    if (!place_key(name)) maze_.cells = before;
  }
  return true;
}

// Its door goes on the shortest path, and the key itself among the cells that are left on the near side.
bool Draft::place_key(std::uint8_t name) {
  const std::string keys = rules_.codes_where([&](const Cell& cell) { return cell.key == name; });
  const std::string doors =
      rules_.codes_where([&](const Cell& cell) { return cell.door == name && cell.key == Cell::none; });
  const std::optional<Route> route = shortest_route(maze_);
  if (!route || keys.empty()) return false;
  Path path = stops_of(Moves(maze_), *route);
  std::erase_if(path, [&](Position at) { return !is_spare(at); });
  if (!doors.empty() && !path.empty()) {
    const Position door = path[path.size() / 2 + random_.below(path.size() - path.size() / 2)];
    maze_[door] = random_.pick(doors);
  }
  const Path cells = spare_cells_reached();
  if (cells.empty()) return false;
  const Position key = random_.pick(cells);
  maze_[key] = random_.pick(keys);
  return least_cost(maze_).has_value();
}

bool Draft::add_goals(int count) {
  if (rules_.goal == Goal::edges) return open_exits(count + 1);
  const Path cells = spare_cells_reached();
  for (; count > 0 && !cells.empty(); --count) {
    const Position at = cells[cells.size() / 2 + random_.below(cells.size() - cells.size() / 2)];
    maze_[at] = random_.pick(palette_.goals);
  }
  return !cells.empty() && least_cost(maze_);
}

// Blocks one shortest path after another, each time as near to the goal as can be, or else anywhere.
bool Draft::cut_off(bool at_the_goal) {
  const std::size_t most_cuts = std::clamp<std::size_t>(2'000'000 / maze_.cells.size(), 12, 200);
  if (rules_.goal == Goal::bottom_right && !at_the_goal && !palette_.walls.empty() && random_.one_in(4))
    maze_[rules_.start == Start::top_left && random_.one_in(2) ? Position{} : maze_.last_cell()] =
        palette_.block;
  for (std::size_t cuts = 0; cuts < most_cuts; ++cuts) {
    const Moves moves(maze_);
    const std::optional<Optimum> optimum = optimum_of(moves);
    if (!optimum) return true;
    std::vector<Footstep> footsteps = trail_of(moves, optimum->route()).footsteps;
    const auto is_useless = [&](const Footstep& one) {
      if (!maze_.sides.empty()) return !is_among(one.way, all_orthogonal) || !maze_.contains(one.at);
      return !is_spare(one.at) &&
             !(maze_.contains(one.at) && maze_.cell(one.at).key != Cell::none && !at_the_goal);
    };
    std::erase_if(footsteps, is_useless);
    if (footsteps.empty()) return false;
    const Footstep cut = at_the_goal || cuts > 3 ? footsteps.back() : random_.pick(footsteps);
    if (!maze_.sides.empty()) {
      maze_.set_side(cut.at, cut.way, true);
    } else {
      maze_[cut.at] = maze_[cut.at] == palette_.block ? random_.pick(palette_.floors) : palette_.block;
    }
  }
  return false;
}

}  // namespace mazegrade
