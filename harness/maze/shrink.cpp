#include "maze/shrink.hpp"

#include <algorithm>

#include "maze/palette.hpp"
#include "maze/promises.hpp"

namespace mazegrade {
namespace {

// Some rows, columns or levels that lie together.
struct Band {
  int first = 0;
  int count = 0;

  // Where `line` is once the band has gone, and `left` lines remain. One of its own moves to a neighbour.
  int after_cut(int line, int left) const {
    return std::min(line < first ? line : std::max(line - count, first), left - 1);
  }
  int before_cut(int line) const { return line < first ? line : line + count; }
  bool holds(int line) const { return line >= first && line < first + count; }
};

class MazeShrinker {
 public:
  MazeShrinker(Maze maze, std::function<bool(const Maze&)> keeps, const std::function<bool()>& is_spent)
      : maze_(std::move(maze)),
        rules_(maze_.kind->movement),
        palette_(rules_),
        keeps_(std::move(keeps)),
        is_spent_(is_spent) {}

  void shrink() {
    for (Maze before; maze_ != before;) {
      before = maze_;
      cut_bands();
      close_cells();
      simplify_cells();
      if (maze_ == before) cut_crosses();
    }
  }

 private:
  bool adopt(Maze candidate) {
    const Promises& promises = maze_.kind->promises;
    const bool is_large_enough = candidate.rows >= promises.rows.least &&
                                 candidate.columns >= promises.columns.least &&
                                 candidate.levels >= promises.levels.least;
    const bool has_its_shape = !maze_.kind->is_square() || candidate.rows == candidate.columns;
    if (candidate == maze_ || is_spent_() || !is_large_enough || !has_its_shape ||
        !keeps_promises(candidate) || !keeps_(candidate))
      return false;
    maze_ = std::move(candidate);
    return true;
  }

  // A start or an only goal that is cut away moves to a neighbour.
  Maze without(Band rows, Band columns, Band levels = {}) const {
    Maze rest = filled_maze(
        maze_.kind, {maze_.rows - rows.count, maze_.columns - columns.count, maze_.levels - levels.count}, 0);
    rest.costs = maze_.costs;
    rest.for_each_position([&](Position at) {
      const Position old{rows.before_cut(at.row), columns.before_cut(at.column), levels.before_cut(at.level)};
      rest[at] = maze_[old];
      for (const Direction way : {Direction::right, Direction::down}) {
        if (maze_.has_side(old, way)) rest.set_side(at, way, true);
      }
    });
    const auto moved = [&](Position at) {
      const Position to{rows.after_cut(at.row, rest.rows), columns.after_cut(at.column, rest.columns),
                        levels.after_cut(at.level, rest.levels)};
      if (rest.cell(to).blocks() || !palette_.is_floor(maze_[at])) rest[to] = maze_[at];
      return to;
    };
    if (rules_.start == Start::given) rest.start = moved(maze_.start);
    if (rules_.goal == Goal::given) rest.goal = moved(maze_.goal);
    for (const std::string& codes : {palette_.starts, has_one_goal() ? palette_.goals : ""}) {
      if (const std::size_t end = maze_.cells.find_first_of(codes); end != std::string::npos)
        moved(maze_.position(end));
    }
    return rest;
  }

  bool has_one_goal() const { return maze_.kind->promises.goals == Goals::one; }

  Maze with_cells(std::size_t first, std::size_t count, char code) const {
    Maze changed = maze_;
    for (std::size_t index = first; index < std::min(first + count, maze_.cells.size()); ++index) {
      const Position at = maze_.position(index);
      const Role role = maze_.cell(at).role;
      const bool is_given = (rules_.start == Start::given && at == maze_.start) ||
                            (rules_.goal == Goal::given && at == maze_.goal);
      if (role != Role::start && (role != Role::goal || !has_one_goal()) &&
          (!is_given || !rules_.cells[code].blocks()))
        changed[at] = code;
    }
    return changed;
  }

  void cut_bands() {
    for (int count = std::max({maze_.rows, maze_.columns, maze_.levels}) / 2; count > 0; count /= 2) {
      const auto cut_each = [&](const int& size, const auto& cut) {
        for (int first = 0; count < size && first + count <= size && !is_spent_();) {
          if (!adopt(cut(Band{first, count}))) first += count;
        }
      };
      cut_each(maze_.levels, [&](Band band) { return without({}, {}, band); });
      cut_each(maze_.rows, [&](Band band) { return without(band, maze_.kind->is_square() ? band : Band{}); });
      cut_each(maze_.columns, [&](Band band) { return without({}, band); });
    }
  }

  // A path that winds can often lose a row only together with a column.
  void cut_crosses() {
    for (int row = 0; row < maze_.rows && !is_spent_(); ++row) {
      for (int column = 0; column < maze_.columns && std::min(maze_.rows, maze_.columns) > 1; ++column) {
        if (is_spent_() || adopt(without({row, 1}, {column, 1}))) return;
      }
    }
  }

  void close_cells() {
    for (std::size_t count = (maze_.cells.size() + 3) / 4; count > 0 && !palette_.walls.empty(); count /= 2) {
      for (std::size_t first = 0; first < maze_.cells.size() && !is_spent_(); first += count)
        adopt(with_cells(first, count, palette_.block));
    }
  }

  // Where cells turn the walker, one that leaves it no choice is the easiest to follow.
  void simplify_cells() {
    const std::string straight =
        rules_.codes_where([](const Cell& cell) { return cell == Cell{.turns = only(Turn::straight)}; });
    const char simplest = straight.empty() ? palette_.plain : straight.front();
    if (!maze_.costs.empty() && std::ranges::count(maze_.costs, simplest, &TileCost::code) == 0) return;
    for (std::size_t index = 0; index < maze_.cells.size() && !is_spent_(); ++index) {
      const char code = maze_.cells[index];
      if (code == simplest || rules_.cells[code].role != Role::open) continue;
      Maze simpler = with_cells(index, 1, simplest);
      const int portal = rules_.cells[code].portal;
      if (portal != Cell::none)
        std::ranges::replace_if(
            simpler.cells, [&](char other) { return rules_.cells[other].portal == portal; }, simplest);
      adopt(std::move(simpler));
    }
  }

  Maze maze_;
  const Movement& rules_;
  Palette palette_;
  std::function<bool(const Maze&)> keeps_;
  const std::function<bool()>& is_spent_;
};

}  // namespace

Input shrink(Input input, const std::function<bool(const Input&)>& keeps,
             const std::function<bool()>& is_spent) {
  const auto adopt = [&](const auto& change) {
    Input candidate = input;
    candidate.text.reset();
    change(candidate.mazes);
    if (!keeps(candidate)) return false;
    input = std::move(candidate);
    return true;
  };
  for (auto index = std::ssize(input.mazes) - 1; index >= 0 && input.mazes.size() > 1 && !is_spent(); --index)
    adopt([&](std::vector<Maze>& mazes) { mazes.erase(mazes.begin() + index); });
  for (std::size_t index = 0; index < input.mazes.size(); ++index) {
    const auto keeps_with = [&](const Maze& maze) {
      return adopt([&](std::vector<Maze>& mazes) { mazes[index] = maze; });
    };
    MazeShrinker(input.mazes[index], keeps_with, is_spent).shrink();
  }
  return input;
}

}  // namespace mazegrade
