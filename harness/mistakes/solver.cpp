#include "mistakes/solver.hpp"

#include <algorithm>
#include <span>

#include "maze/random.hpp"
#include "maze/solve.hpp"

namespace mazegrade {
namespace {

class Search {
 public:
  Search(const Solver& solver, const Maze& maze, Rules rules, std::uint64_t habits)
      : solver_(solver), maze_(maze), random_(habits), seen_(maze.cells.size()) {
    const bool may_wander = maze.kind == Kind::walls && rules.accept == Accept::any_path && habits % 4 != 0;
    depth_first_ = solver.depth_first || (may_wander && !solver.takes_one_way);
    marks_on_arrival_ =
        solver.overwrites_parents || (depth_first_ && (maze.kind == Kind::walls || random_.one_in(2)));
    if (entries_ == EntryOrder::by_habit)
      entries_ = habits % 2 == 0 ? EntryOrder::all_at_once : EntryOrder::one_by_one;
    if (entries_ == EntryOrder::one_by_one && maze.cells.size() > small_maze)
      entries_ = EntryOrder::all_at_once;
    if (solver.overwrites_parents) latest_.resize(4 * maze.cells.size());
    keeps_one_order_ = random_.one_in(2);
    for (const Heading heading : headings) {
      order_.push_back({heading, false});
      if (solver.moves_diagonally) order_.push_back({heading, true});
    }
    random_.shuffle(order_);
  }

  Path best_path() {
    const std::vector<Walker> entries = entries_in_order();
    if (entries_ == EntryOrder::all_at_once) return search_from(entries);
    Path best;
    for (const Walker& entry : entries) {
      if (entries_ == EntryOrder::one_by_one) std::ranges::fill(seen_, 0);
      Path path = search_from({&entry, 1});
      if (!path.empty() && (best.empty() || path.size() < best.size())) best = std::move(path);
      if (gave_up_ || (!best.empty() && entries_ == EntryOrder::until_one_works)) break;
    }
    return best;
  }

  bool gave_up() const { return gave_up_; }
  bool is_depth_first() const { return depth_first_; }

 private:
  static constexpr int no_parent = -1;

  struct Move {
    Heading heading;
    bool veers;  // To the right as well, which makes it diagonal.
  };

  struct Node {
    Walker walker;
    int parent;
  };

  // At random, or as loops over the edges would list them.
  std::vector<Walker> entries_in_order() {
    std::vector<Walker> entries =
        maze_.kind == Kind::turns ? entries_of(maze_) : std::vector<Walker>{{maze_.start}};
    std::erase_if(entries, [&](Walker entry) { return !solver_.takes_entry(maze_, entry); });
    enum Style { at_random, side_by_side, opposite_sides_together, cell_by_cell };
    const int style = random_.below(4);
    if (style == at_random) {
      random_.shuffle(entries);
      return entries;
    }
    std::array ranks{0, 1, 2, 3};
    random_.shuffle(ranks);
    std::ranges::sort(entries, {}, [&](Walker entry) {
      const auto [row, column] = entry.at;
      const auto side = static_cast<std::size_t>(entry.heading);
      if (style == side_by_side) return std::array{ranks[side], row, column};
      if (style == cell_by_cell) return std::array{row, column, ranks[side]};
      return std::array{ranks[side % 2], side % 2 == 0 ? column : row, ranks[side]};
    });
    return entries;
  }

  Path search_from(std::span<const Walker> entries) {
    nodes_.clear();
    pending_.clear();
    for (const Walker entry : entries) offer(entry, no_parent);
    Path visited;
    for (std::size_t head = 0; head < pending_.size();) {
      int node = depth_first_ ? pending_.back() : pending_[head++];
      if (depth_first_) pending_.pop_back();
      if (solver_.overwrites_parents) node = latest(nodes_[node].walker);
      const auto [walker, parent] = nodes_[node];
      if (marks_on_arrival_ && !remember(walker)) continue;
      if (solver_.prints_dead_ends) visited.push_back(walker.at);
      if (is_goal(maze_, walker.at) && (parent != no_parent || solver_.sees_goal_in_first_cell)) {
        return solver_.prints_dead_ends ? visited : path_to(node);
      }
      gave_up_ = is_forgetful() && nodes_.size() > 1000 + 4 * maze_.cells.size();
      if (gave_up_) break;
      leave(node);
    }
    return {};
  }

  void leave(int node) {
    const auto [walker, parent] = nodes_[node];
    const char cell = maze_[walker.at];
    const bool ignored = parent == no_parent && !solver_.obeys_first_cell && cell != 'X';
    const Headings ways = solver_.ways_out(ignored ? 'S' : cell, walker.heading);
    if (!keeps_one_order_) random_.shuffle(order_);
    const std::size_t offered = nodes_.size();
    for (const auto [heading, veers] : order_) {
      if (solver_.takes_one_way && nodes_.size() > offered) break;
      if ((ways & only(heading)) == 0) continue;
      const Position ahead = step(walker.at, heading);
      move({veers ? step(ahead, turned(heading, 1)) : ahead, heading}, node);
    }
  }

  void move(Walker to, int from) {
    if (solver_.wraps_around && to.at.column == maze_.columns) to.at = {to.at.row + 1, 0};
    if (solver_.wraps_around && to.at.column == -1) to.at = {to.at.row - 1, maze_.columns - 1};
    const int before = nodes_[from].parent;
    if (solver_.remembers == Remembers::previous_cell && before != no_parent &&
        nodes_[before].walker.at == to.at)
      return;
    if (maze_.contains(to.at) && solver_.may_step_to(maze_, to.at)) offer(to, from);
  }

  void offer(Walker walker, int parent) {
    if (maze_[walker.at] == wall_cell || (!marks_on_arrival_ && !remember(walker))) return;
    if (solver_.overwrites_parents) latest(walker) = static_cast<int>(nodes_.size());
    pending_.push_back(static_cast<int>(nodes_.size()));
    nodes_.push_back({walker, parent});
  }

  int& latest(Walker walker) {
    return latest_[4 * maze_.index(walker.at) + static_cast<int>(walker.heading)];
  }

  bool is_forgetful() const {
    return solver_.remembers == Remembers::nothing || solver_.remembers == Remembers::previous_cell;
  }

  // Returns whether this is news.
  bool remember(Walker walker) {
    if (is_forgetful()) return true;
    const bool by_cell = maze_.kind == Kind::walls || solver_.remembers == Remembers::cells;
    const Headings mark = by_cell ? all_headings : only(walker.heading);
    std::uint8_t& seen = seen_[maze_.index(walker.at)];
    const bool is_news = (seen & mark) == 0;
    seen |= mark;
    return is_news;
  }

  Path path_to(int node) const {
    Path path;
    for (; nodes_[node].parent != no_parent; node = nodes_[node].parent)
      path.push_back(nodes_[node].walker.at);
    const Walker first = nodes_[node].walker;
    path.push_back(first.at);
    if (maze_.kind == Kind::turns) path.push_back(step(first.at, opposite(first.heading)));
    std::ranges::reverse(path);
    return path;
  }

  const Solver& solver_;
  const Maze& maze_;
  EntryOrder entries_ = solver_.entries;
  Random random_;
  std::vector<Move> order_;
  bool depth_first_;
  bool marks_on_arrival_;  // As recursion does; a queue or a stack marks what it is offered.
  bool keeps_one_order_;
  bool gave_up_ = false;
  std::vector<std::uint8_t> seen_;
  std::vector<Node> nodes_;
  std::vector<int> pending_;
  std::vector<int> latest_;  // The last node offered for each cell and heading.
};

}  // namespace

Answer answer_of(const Solver& solver, const Maze& maze, Rules rules, std::uint64_t habits) {
  if (!solver.copes_with(maze)) return {Answer::End::unknown};
  if (std::max(maze.rows, maze.columns) > solver.longest_side) return {Answer::End::crashed};
  Maze as_read = maze;
  solver.misread(as_read);
  Search search(solver, as_read, rules, habits);
  Path path = search.best_path();
  if (search.gave_up()) {
    // Breadth first, a real program may have the patience to find a goal that we did not.
    return {search.is_depth_first() || !shortest_route(maze) ? Answer::End::never : Answer::End::unknown};
  }
  if (path.size() > solver.longest_path) return {Answer::End::crashed};
  if (path.empty()) return {.output = std::string(solver.says_of_no_path)};
  solver.misprint(path, maze);
  Answer answer;
  for (const Position at : path) {
    append_position(answer.output, at, solver.layout);
    answer.output += '\n';
  }
  return answer;
}

bool is_wrong(const Answer& answer, const Maze& maze, Rules rules) {
  if (answer.end != Answer::End::printed) return answer.end != Answer::End::unknown;
  return judge_answer(maze, answer.output, rules).fault != Fault::none;
}

}  // namespace mazegrade
