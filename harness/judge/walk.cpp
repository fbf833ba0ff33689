#include "judge/walk.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr int kept_lines = 200;

void keep_last(PathPiece& piece, int lines) {
  const int extra = std::max(static_cast<int>(piece.positions.size()) - lines, 0);
  piece.positions.erase(piece.positions.begin(), piece.positions.begin() + extra);
  piece.first_line += extra;
}

Position nearest_cell(const Maze& maze, Position at) {
  return {std::clamp(at.row, 0, maze.rows - 1), std::clamp(at.column, 0, maze.columns - 1),
          std::clamp(at.level, 0, maze.levels - 1)};
}

// A circle that is free does not make a path dearer.
bool forbids_coming_back(const Moves& moves, Accept accept) {
  return accept != Accept::shortest || (!moves.rules().has_state() && !moves.has_costs());
}

std::pair<Fault, std::string> in_words(const Moves& moves, const Move& move) {
  const Assignment& assignment = *moves.maze().kind;
  switch (move.obstacle) {
    case Obstacle::edge: return {Fault::off_board, "which is off the board"};
    case Obstacle::side: return {Fault::wall, "but there is a wall between the two cells"};
    case Obstacle::corner: return {Fault::wall, "but that cuts the corner of a wall"};
    case Obstacle::endless_slide: return {Fault::forbidden_move, "but nothing would ever stop that slide"};
    case Obstacle::no_move: return {Fault::forbidden_move, "but no such move leads on from there"};
    case Obstacle::door:
      return {Fault::door, formatted("which is the door {}, and the walker does not have its key",
                                     printable(assignment.quoted(moves.maze()[move.to.at])))};
    default: break;
  }
  if (moves.cell(move.to.at).role == Role::trap)
    return {Fault::trap, formatted("which is {}: a trap, with no way out",
                                   printable(assignment.quoted(moves.maze()[move.to.at])))};
  return {Fault::wall,
          moves.rules().breaks == 0
              ? "which is a wall"
              : formatted("which is a wall, and a walker may break only {}", moves.rules().breaks)};
}

}  // namespace

std::string Mention::name() const {
  return noun.empty() ? formatted("line {}", line) : formatted("{} {}", noun, number);
}

Walk::Walk(const Moves& moves, Accept accept, bool keeps_route)
    : moves_(&moves), notation_(notation_of(*moves.maze().kind)), keeps_route_(keeps_route) {
  if (forbids_coming_back(moves, accept)) visited_.emplace(moves.state_count());
}

void Walk::begin(const Walker& start) {
  walker_ = start;
  is_at_goal_ = moves_->has_arrived(start);
  route_ = {.start = start, .cost = moves_->cost_at(start)};
  if (visited_ && moves_->maze().contains(start.at)) visited_->add(moves_->state_of(start));
  record(start.at);
}

[[gnu::flatten]] void Walk::follow(const Step& step, const Mention& mention) {
  const bool is_under_way = printed_.total_lines > 0 && !misstep_;
  if (is_under_way && !is_at_goal_ && try_move(step)) {
    mention_.line = mention.line;
    mention_.noun = mention.noun;
    return;
  }
  follow_otherwise(step, mention);
}

[[gnu::noinline]] void Walk::follow_otherwise(const Step& step, const Mention& mention) {
  if (misstep_) {
    if (step.to) record(*step.to);
    return;
  }
  mention_ = mention;
  printed_.total_lines == 0 ? begin_at(step.to.value_or(Position{})) : explain(step);
}

void Walk::begin_at(Position at) {
  const Maze& maze = moves_->maze();
  const std::vector<Walker> starts = moves_->starts();
  if (const auto start = std::ranges::find(starts, at, &Walker::at); start != starts.end())
    return begin(*start);
  const int first = notation_.count_from;
  const std::string reason =
      moves_->rules().start == Start::edges
          ? formatted(
                "{} a path begins one step outside an edge cell: in row {} or {}, or in column {} or {}",
                maze.contains(at) ? "which is on the board, but" : "but", first - 1, first + maze.rows,
                first - 1, first + maze.columns)
      : starts.empty() ? "but the start is blocked"
                       : formatted("but a path begins at the start, {}", label(starts.front().at));
  record(at);
  refuse(Fault::bad_entry, formatted("{} is {}, {}", mention_.name(), label(at), reason),
         maze.contains(at) ? std::optional(at) : std::nullopt);
}

// Where two moves lead to the same place, the answer gets the cheaper.
bool Walk::try_move(const Step& step) {
  Directions ways = moves_->ways_out(walker_);
  if (step.way != Direction::none) ways &= only(step.way);
  if (step.to && moves_->takes_single_steps()) ways &= only(direction_between(walker_.at, *step.to));
  if (ways != 0 && (ways & (ways - 1)) == 0) {
    const Direction way = first_of(ways);
    const Position to = mazegrade::step(walker_.at, way);
    if (moves_->is_plain_step(way, to) && (!step.to || *step.to == to))
      return take(way, {to, way, walker_.walls_broken, walker_.keys});
  }
  Direction best = Direction::none;
  Walker reached;
  for (; ways != 0; ways &= ways - 1) {
    const Direction way = first_of(ways);
    const auto [to, obstacle] = moves_->go(walker_, way);
    if (obstacle != Obstacle::none || (step.to && to.at != *step.to)) continue;
    if (best != Direction::none &&
        moves_->cost_of(walker_, way, to) >= moves_->cost_of(walker_, best, reached))
      continue;
    best = way;
    reached = to;
  }
  return best != Direction::none && take(best, reached);
}

bool Walk::take(Direction way, const Walker& to) {
  const bool is_at_goal = moves_->has_arrived(to);  // Before any store, so that its index is worked out once.
  if (visited_ && !visited_->add(moves_->state_of(to))) return false;
  route_.cost += moves_->cost_of(walker_, way, to);
  if (keeps_route_) route_.moves.push_back(way);
  walker_ = by_fields(to);
  is_at_goal_ = is_at_goal;
  record(to.at);
  return true;
}

void Walk::explain(const Step& wanted) {
  const Maze& maze = moves_->maze();
  const Position from = walker_.at;
  const bool goes_far = moves_->rules().slides || (maze.contains(from) && moves_->cell(from).jump > 1);
  Direction way = wanted.way;
  if (way == Direction::none)
    way = (goes_far ? direction_towards : direction_between)(from, wanted.to.value_or(from));
  const bool is_open = is_among(way, moves_->ways_out(walker_));
  const Move move = is_open ? moves_->go(walker_, way) : Move{{step(from, way)}};
  const Position to = wanted.to.value_or(move.to.at);
  record(to);
  const auto blame = [&](Fault fault, std::string_view reason, Position guilty) {
    const std::string heading = wanted.way == Direction::none ? "" : std::string(compass_names[way]) + ' ';
    refuse(fault, formatted("{} goes {}to {}, {}", mention_.name(), heading, label(to), reason),
           nearest_cell(maze, guilty));
  };
  if (is_at_goal_)
    return blame(Fault::past_goal,
                 formatted("but the path had reached the goal at {} and should end there", label(from)),
                 from);
  if (wanted.to == from)
    return refuse(Fault::jump,
                  formatted("{} repeats {}, but each position is one move on from the last", mention_.name(),
                            label(to)),
                  nearest_cell(maze, to));
  if (!is_among(way, moves_->rules().ways() | (maze.contains(from) ? 0 : all_orthogonal))) {
    const std::string_view how = is_among(way, all_diagonal) ? "a diagonal step from"
                                 : way != Direction::none    ? "in a direction that is not allowed, from"
                                 : goes_far                  ? "which is not in line with"
                                                             : "which is not next to";
    const bool is_plain =
        moves_->takes_single_steps() && !moves_->rules().has_heading() && maze.contains(from);
    return blame(Fault::jump, formatted("{} {}{}", how, label(from), is_plain ? "" : "; " + ways_on()), from);
  }
  if (!is_open)
    return blame(maze.contains(from) ? Fault::forbidden_move : Fault::bad_entry, "but " + ways_on(), from);
  if (move.to.at != to) return blame(Fault::jump, "but " + ways_on(), from);
  if (move.obstacle == Obstacle::none)
    return blame(Fault::repeated_cell,
                 moves_->rules().has_state() ? "where the walker has already been in the same state"
                                             : "where the path has already been",
                 to);
  const auto [fault, reason] = in_words(*moves_, move);
  blame(fault, reason, maze.contains(to) && move.obstacle != Obstacle::side ? to : from);
}

void Walk::step_onto_goal(Direction way) {
  if (misstep_ || printed_.total_lines == 0 || (has_arrived() && steps() == 0)) return;
  mention_ = {mention_.line, mention_.noun, steps()};
  if (has_arrived())
    return refuse(Fault::past_goal,
                  formatted("the list has the goal, {}, but should end before it", label(walker_.at)),
                  walker_.at);
  if (way != Direction::none) return follow({.way = way}, mention_);
  std::optional<std::pair<Cost, Direction>> best;
  moves_->for_each_move(walker_, [&](Direction one, const Walker& to, std::size_t) {
    const std::pair offer{moves_->cost_of(walker_, one, to), one};
    if (moves_->has_arrived(to) && (!best || offer < *best)) best = offer;
  });
  if (best) follow({.way = best->second}, mention_);
}

void Walk::end() {
  if (misstep_ || has_arrived()) return;
  mention_.text = {};
  const Maze& maze = moves_->maze();
  std::string shortfall = moves_->rules().goal == Goal::edges ? "before it reaches an exit on the edge"
                                                              : "before it reaches a goal";
  if (const std::optional<Position> goal = maze.unmarked_goal())
    shortfall = "before it reaches the goal, " + label(*goal);
  if (moves_->is_goal(walker_.at)) shortfall = "without every key";
  const std::string place =
      mention_.noun.empty() && mention_.line > 0 ? formatted(" on line {}", mention_.line) : "";
  refuse(Fault::stops_short, formatted("the path stops at {}{}, {}", label(walker_.at), place, shortfall),
         nearest_cell(maze, walker_.at));
}

void Walk::refuse(Fault fault, std::string message, std::optional<Position> guilty_cell) {
  misstep_ = {fault, std::move(message), mention_.line, printed_.total_lines, guilty_cell};
}

void Walk::record(Position at) {
  ++printed_.total_lines;
  if (misstep_ && printed_.total_lines > std::max(misstep_->place + kept_lines / 2, kept_lines)) return;
  if (printed_.positions.size() == std::size_t{10} * kept_lines) keep_last(printed_, kept_lines);
  printed_.positions.push_back(at);
}

PathPiece Walk::printed() const {
  PathPiece piece = printed_;
  keep_last(piece, kept_lines);
  return piece;
}

// The legal moves from where the walker stands.
std::string Walk::ways_on() const {
  const Maze& maze = moves_->maze();
  if (!maze.contains(walker_.at))
    return formatted("from {} the only way in is to {}", label(walker_.at),
                     label(nearest_cell(maze, walker_.at)));
  std::vector<std::string> ways;
  std::string way_off = "nowhere";
  for (Directions open = moves_->ways_out(walker_); open != 0; open &= open - 1) {
    const auto [to, obstacle] = moves_->go(walker_, first_of(open));
    const std::string_view name = compass_names[first_of(open)];
    if (obstacle == Obstacle::edge)
      way_off = formatted("{} off the board, so no path can go through it that way", name);
    if (obstacle == Obstacle::none || (obstacle == Obstacle::wall && !moves_->rules().slides))
      ways.push_back(formatted("{} to {}", name, label(to.at)));
  }
  const bool has_heading = moves_->rules().has_heading() && walker_.heading != Direction::none;
  const std::string quoted = maze.kind->quoted(maze[walker_.at]);
  return formatted("the {} at {}{} leads {}",
                   printable(quoted == "\" \"" ? "cell" : quoted.substr(1, quoted.size() - 2)),
                   label(walker_.at),
                   has_heading ? formatted(", entered heading {},", compass_names[walker_.heading]) : "",
                   ways.empty() ? way_off : join(ways, " or "));
}

// A huge number is shown as it was printed.
std::string Walk::label(Position at) const {
  return is_far_away(at) && !mention_.text.empty() ? excerpt(mention_.text) : notation_.label(at);
}

PathPiece piece_near(const Moves& moves, const Route& route, Position focus) {
  const int lines = static_cast<int>(route.moves.size()) + 1;
  const auto visit = [&](int end, const auto& visitor) {
    Walker walker = route.start;
    for (int index = 0; index < end; ++index) {
      if (index > 0) walker = moves.after(walker, route.moves[index - 1]);
      visitor(index, walker.at);
    }
  };
  std::pair nearest{std::numeric_limits<long long>::max(), 0};
  visit(lines, [&](int index, Position at) {
    const long long across = std::llabs(at.row - focus.row) + std::llabs(at.column - focus.column);
    nearest = std::min(nearest, {across + std::llabs(at.level - focus.level) * far_away, index});
  });
  const int first = std::clamp(nearest.second - kept_lines / 2, 0, std::max(lines - kept_lines, 0));
  PathPiece piece{.first_line = first + 1, .total_lines = lines};
  visit(std::min(first + kept_lines, lines), [&](int index, Position at) {
    if (index >= first) piece.positions.push_back(at);
  });
  return piece;
}

}  // namespace mazegrade
