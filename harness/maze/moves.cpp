#include "maze/moves.hpp"

namespace mazegrade {
namespace {

// A corner has two.
std::vector<Walker> entries_of(const Size& size) {
  std::vector<Walker> entries;
  entries.reserve(2 * (static_cast<std::size_t>(size.rows) + size.columns));
  for (int row = 0; row < size.rows; ++row) {
    entries.push_back({{row, -1}, Direction::right});
    entries.push_back({{row, size.columns}, Direction::left});
  }
  for (int column = 0; column < size.columns; ++column) {
    entries.push_back({{-1, column}, Direction::down});
    entries.push_back({{size.rows, column}, Direction::up});
  }
  return entries;
}

int wrapped(int place, int count) { return (place % count + count) % count; }

}  // namespace

Moves::Moves(const Maze& maze, const Movement& rules)
    : maze_(maze),
      rules_(rules),
      size_(maze),
      cells_(maze.cells.data()),
      cell_count_(maze.cells.size()),
      ways_(rules.ways()),
      has_costs_(rules.has_costs() || !maze.costs.empty()),
      takes_single_steps_(rules.takes_single_steps()),
      is_unhindered_(rules.wrap == Wrap::never && rules.cuts_corners && maze.sides.empty() &&
                     !rules.has_jumps()),
      steps_plainly_(is_unhindered_ && !rules.slides),
      has_state_(rules.has_state()),
      forgets_headings_(rules.turn_cost == 0 && !is_among(Direction::portal, ways_)),
      has_exits_(rules.goal == Goal::edges) {
  // A walker that starts on the board may have no heading yet.
  if (rules.has_heading())
    headings_ = ((ways_ & all_diagonal) != 0 ? 8 : 4) + (rules.start == Start::edges ? 0 : 1);
  // A wall is no goal, even for a walker that may break it.
  if (const std::optional<Position> goal = maze.unmarked_goal();
      goal && size_.contains(*goal) && !cell(*goal).blocks())
    goal_index_ = size_.index(*goal);
  if (rules.has_keys()) number_keys();
  for (const Walker& start : has_exits_ ? starts() : std::vector<Walker>()) start_ = start.at;
  if (!maze.costs.empty()) {
    for (const Cell& one : rules.cells) prices_.push_back(one.cost);
    for (const auto& [code, cost] : maze.costs) prices_[static_cast<unsigned char>(code)] = cost;
  }
  for (const char code : rules.legend) {
    const Cell& one = rules.cells[code];
    const bool is_eventful = one.key != Cell::none || one.door != Cell::none || one.portal != Cell::none ||
                             (one.blocks() && rules.breaks > 0);
    grounds_[code] = is_eventful              ? Ground::eventful
                     : one.blocks()           ? Ground::wall
                     : one.role == Role::goal ? Ground::goal
                                              : Ground::plain;
    const std::size_t portal = one.portal;
    if (portal == Cell::none) continue;
    portal_ends_.resize(std::max(portal_ends_.size(), portal + 1));
    for (auto at = maze.cells.find(code); at != std::string::npos; at = maze.cells.find(code, at + 1))
      portal_ends_[portal].push_back(maze.position(at));
  }
}

[[gnu::flatten]] Move Moves::go(const Walker& from, Direction way) const {
  return go(from, way, [](Position) {});
}

// Only the keys that this maze has make states.
void Moves::number_keys() {
  for (const char code : rules_.legend) {
    const std::size_t key = rules_.cells[code].key;
    if (key == Cell::none || key_values_[key] != 0 || maze_.cells.find(code) == std::string::npos) continue;
    key_values_[key] = static_cast<std::uint32_t>(key_sets_);
    if (key_sets_ <= max_states) key_sets_ += rules_.keys == Keys::last ? 1 : key_sets_;
  }
  if (rules_.keys == Keys::all_needed) needed_keys_ = static_cast<std::uint32_t>(key_sets_ - 1);
}

std::vector<Walker> Moves::starts() const {
  if (rules_.start == Start::edges) return entries_of(size_);
  Walker walker{rules_.start == Start::given ? maze_.start : Position{}, rules_.facing};
  if (rules_.start == Start::marked) {
    std::size_t first = std::string::npos;
    for (const char code : rules_.codes_of(Role::start)) first = std::min(first, maze_.cells.find(code));
    if (first == std::string::npos) return {};
    walker.at = size_.position(first);
  }
  if (!size_.contains(walker.at)) return {};
  const Cell& first = cell(walker.at);
  if (first.key != Cell::none) pick_up(walker, first);
  if (first.blocks() || (first.door != Cell::none && !opens(walker, first))) return {};
  if (first.facing != Direction::none) walker.heading = first.facing;
  return {walker};
}

Obstacle Moves::adjust_step(Position from, Direction way, Walker& walker) const {
  if (!size_.contains(from)) return Obstacle::none;
  if (cell(from).jump == 0) return Obstacle::no_move;
  if (maze_.has_side(from, way)) return Obstacle::side;
  const auto placed = [&](Position at) {
    if (rules_.wrap == Wrap::around)
      return Position{wrapped(at.row, size_.rows), wrapped(at.column, size_.columns), at.level};
    if (rules_.wrap == Wrap::never || (at.column != -1 && at.column != size_.columns)) return at;
    return Position{at.row + (at.column < 0 ? -1 : 1), wrapped(at.column, size_.columns), at.level};
  };
  const Position to = walker.at = placed(step(from, way, cell(from).jump));
  if (rules_.cuts_corners || !is_among(way, all_diagonal) || !size_.contains(to) ||
      (cell(to).blocks() && walker.walls_broken == rules_.breaks))
    return Obstacle::none;
  const bool is_clear =
      !cell({from.row, to.column, to.level}).blocks() && !cell({to.row, from.column, to.level}).blocks();
  return is_clear ? Obstacle::none : Obstacle::corner;
}

Move Moves::through_portal(const Walker& from) const {
  Move move{from};
  if (cell(from.at).pipe == Cell::none) {
    move.to.at = other_end(from.at);
  } else {
    move.to.at.level = cell(from.at).pipe;
    move.obstacle = move.to.at == from.at ? Obstacle::no_move : enter(move.to);
  }
  return move;
}

bool Moves::is_exit(Position at) const { return size_.is_on_edge(at) && at != start_ && !cell(at).blocks(); }

Position Moves::other_end(Position portal) const {
  if (cell(portal).portal == Cell::none) return portal;  // A misreading may allow the move from any cell.
  const Path& ends = portal_ends_[cell(portal).portal];
  return ends.front() == portal ? ends.back() : ends.front();
}

}  // namespace mazegrade
