#include "feedback/neighbours.hpp"

#include <algorithm>

#include "judge/notation.hpp"
#include "maze/palette.hpp"
#include "maze/promises.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t most_cells_changed = 60;
constexpr std::size_t most_kinds_of_cell = 12;

// `source` says which of the old maze's cells each new one is. Any that is outside it is `filler`.
template <class Source>
Maze rearranged(const Maze& old, Size size, char filler, const Source& source) {
  Maze maze = filled_maze(old.kind, size, filler);
  maze.costs = old.costs;
  maze.start = old.start;
  maze.goal = old.goal;
  const Movement& rules = old.kind->movement;
  maze.for_each_position([&](Position at) {
    const Position from = source(at);
    if (!old.contains(from)) return;
    maze[at] = old[from];
    if (rules.start == Start::given && from == old.start) maze.start = at;
    if (rules.goal == Goal::given && from == old.goal) maze.goal = at;
  });
  return maze;
}

class Neighbourhood {
 public:
  explicit Neighbourhood(const Maze& maze) : maze_(maze), rules_(maze.kind->movement), palette_(rules_) {}

  std::vector<Neighbour> all() && {
    if (maze_.sides.empty()) add_shapes();
    for (std::size_t index = 0; index < std::min(maze_.cells.size(), most_cells_changed); ++index)
      add_changes_at(maze_.position(index));
    return std::move(found_);
  }

 private:
  void add(Maze maze, std::string difference) {
    const bool has_its_costs = maze.costs.empty() || std::ranges::all_of(maze.cells, [&](char code) {
                                 return std::ranges::count(maze.costs, code, &TileCost::code) > 0;
                               });
    if (maze != maze_ && has_its_costs && has_promised_size(*maze.kind, maze) && keeps_promises(maze))
      found_.push_back({std::move(maze), std::move(difference)});
  }

  void add_margin(int rows, int columns, bool comes_first, char filler) {
    const Size size{maze_.rows + rows, maze_.columns + columns, maze_.levels};
    const auto source = [&](Position at) {
      return comes_first ? Position{at.row - rows, at.column - columns, at.level} : at;
    };
    const char* side = rows > 0 ? (comes_first ? "top" : "bottom") : (comes_first ? "left" : "right");
    add(rearranged(maze_, size, filler, source),
        formatted("it has {} of {} at the {}",
                  count_of(rows + columns, rows > 0 ? "more row" : "more column"), maze_.kind->quoted(filler),
                  side));
  }

  void add_shapes() {
    const int excess = maze_.rows - maze_.columns;
    for (const char filler : {palette_.block, palette_.plain, maze_.cells.back()}) {
      for (const bool comes_first : {false, true}) {
        if (std::abs(excess) > 1) add_margin(std::max(-excess, 0), std::max(excess, 0), comes_first, filler);
        add_margin(0, 1, comes_first, filler);
        add_margin(1, 0, comes_first, filler);
      }
    }
    const auto add_moved = [&](Size size, const char* difference, const auto& source) {
      add(rearranged(maze_, size, palette_.block, source), difference);
    };
    add_moved(maze_, "it is mirrored, left to right", [&](Position at) {
      return Position{at.row, maze_.columns - 1 - at.column, at.level};
    });
    add_moved(maze_, "it is upside down", [&](Position at) {
      return Position{maze_.rows - 1 - at.row, at.column, at.level};
    });
    add_moved({maze_.columns, maze_.rows, maze_.levels}, "it is given a quarter turn", [&](Position at) {
      return Position{maze_.rows - 1 - at.column, at.row, at.level};
    });
  }

  void add_changes_at(Position at) {
    const std::string place = notation_of(*maze_.kind).label(at);
    for (const char code : rules_.legend.substr(0, most_kinds_of_cell)) {
      Maze changed = maze_;
      const Role role = rules_.cells[code].role;
      const bool is_only_one =
          role == Role::start || (role == Role::goal && maze_.kind->promises.goals == Goals::one);
      if (is_only_one) std::ranges::replace(changed.cells, code, palette_.plain);
      changed[at] = code;
      add(std::move(changed), is_only_one ? formatted("its {} is at {}", name_of(role), place)
                                          : formatted("{} is {}, and not {}", place, maze_.kind->quoted(code),
                                                      maze_.kind->quoted(maze_[at])));
    }
    if (rules_.goal != Goal::given) return;
    Maze moved = maze_;
    moved.goal = at;
    add(std::move(moved), "its goal is at " + place);
  }

  const Maze& maze_;
  const Movement& rules_;
  Palette palette_;
  std::vector<Neighbour> found_;
};

}  // namespace

std::vector<Neighbour> neighbours_of(const Maze& maze) { return Neighbourhood(maze).all(); }

}  // namespace mazegrade
