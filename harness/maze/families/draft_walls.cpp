// The part of a draft that needs no search.
#include <algorithm>

#include "maze/families/draft.hpp"
#include "maze/families/drafting.hpp"

namespace mazegrade {

Draft::Draft(const Kind& kind, Size size, Random& random, int tries)
    : rules_(kind->movement), palette_(rules_), random_(random), tries_(tries) {
  const int border = kind->border();
  maze_ = filled_maze(kind, {size.rows - border, size.columns - border, size.levels}, palette_.plain);
  if (rules_.goal == Goal::given) maze_.goal = {-1};
  if (!kind->input.gives(Slot::tile)) return;
  const int dearest = std::max(
      9,
      rules_.cells[std::ranges::max(palette_.floors, {}, [&](char code) { return rules_.cells[code].cost; })]
          .cost);
  for (const char code : palette_.floors)
    maze_.costs.push_back({code, code == palette_.plain   ? random.between(1, 2)
                                 : code == palette_.block ? random.between(dearest / 2, dearest)
                                                          : random.between(1, dearest)});
  random.shuffle(maze_.costs);
}

Position Draft::any_cell() { return maze_.position(random_.below(maze_.cells.size())); }

// Stops a step from `at`, in whichever way these mazes have walls.
void Draft::block(Position at, Direction way) {
  if (!maze_.sides.empty()) return maze_.set_side(at, way, true);
  if (maze_.contains(step(at, way))) maze_[step(at, way)] = palette_.block;
}

void Draft::scatter_walls(int one_in) {
  maze_.for_each_position([&](Position at) {
    if (!palette_.walls.empty() && random_.one_in(one_in)) maze_[at] = random_.pick(palette_.walls);
    for (const Direction way : {Direction::right, Direction::down}) {
      if (!maze_.sides.empty() && random_.one_in(one_in)) maze_.set_side(at, way, true);
    }
  });
}

void Draft::dig_passages() {
  constexpr char undug = '\0';
  std::ranges::fill(maze_.cells, undug);
  maze_.for_each_position([&](Position at) {
    if (maze_.sides.empty()) return;
    for (const Direction way : {Direction::right, Direction::down}) maze_.set_side(at, way, true);
  });
  dig(maze_, rules_.start == Start::top_left ? Position{} : any_cell(), palette_.plain, random_);
  std::ranges::replace(maze_.cells, undug, palette_.block);
}

void Draft::open_loops() {
  for (std::size_t count = 0; count < 2 + maze_.cells.size() / 8; ++count) {
    const Position at = any_cell();
    if (!maze_.sides.empty()) maze_.set_side(at, random_.pick(orthogonal), false);
    if (neighbours_with(maze_, at, palette_.plain) > 1) maze_[at] = palette_.plain;
  }
}

// Each room hangs from the one above it or the one to its left, so most have two ways on.
void Draft::branch_often() {
  const int stride = maze_.sides.empty() ? 2 : 1;
  maze_.for_each_position([&](Position at) {
    if (at.row % stride != 0 && at.column % stride != 0) maze_[at] = palette_.block;
    if (at.row % stride != 0 || at.column % stride != 0 || at.row == 0 || at.column == 0) return;
    block(at, random_.one_in(2) ? Direction::up : Direction::left);
  });
  join_levels_once();
}

void Draft::wind() {
  const int stride = maze_.sides.empty() ? 2 : 1;
  maze_.for_each_position([&](Position at) {
    const int gap = at.row / stride % 2 == 0 ? maze_.columns - 1 : 0;
    if (at.row % stride == 0 && at.column != gap) block(at, Direction::down);
  });
  join_levels_once();
}

// Every second level is solid, but for one cell that joins two others at alternate ends.
void Draft::join_levels_once() {
  maze_.for_each_position([&](Position at) {
    const bool is_shaft = at.column == 0 && at.row == (at.level % 4 == 1 ? (maze_.rows - 1) / 2 * 2 : 0);
    if (at.level % 2 == 1 && !is_shaft) maze_[at] = palette_.block;
  });
}

void Draft::vary_floors(int one_in) {
  maze_.for_each_position([&](Position at) {
    if (maze_[at] != palette_.plain || !random_.one_in(one_in)) return;
    const char floor = random_.pick(palette_.floors);
    const Directions stairs = rules_.cells[floor].ways == Cell::any_way
                                  ? 0
                                  : rules_.cells[floor].ways & ~rules_.cells[palette_.plain].ways;
    const auto leads_out = [&](Direction way) {
      return is_among(way, stairs) && !maze_.contains(step(at, way));
    };
    if (!leads_out(Direction::next_level) && !leads_out(Direction::previous_level)) maze_[at] = floor;
  });
}

// With every edge cell an entry, no path would be long.
void Draft::fence(int gaps) {
  maze_.for_each_position([&](Position at) {
    if (maze_.is_on_edge(at) && !random_.one_in(gaps)) maze_[at] = palette_.block;
  });
}

void Draft::frame() {
  Maze framed = filled_maze(maze_.kind, {maze_.rows + 2, maze_.columns + 2, maze_.levels}, palette_.block);
  const auto moved = [](Position at) { return step(at, Direction::down_right); };
  maze_.for_each_position([&](Position at) { framed[moved(at)] = maze_[at]; });
  if (rules_.start == Start::given) framed.start = moved(maze_.start);
  if (rules_.goal == Goal::given) framed.goal = moved(maze_.goal);
  framed.costs = maze_.costs;
  maze_ = std::move(framed);
}

Maze Draft::finish() && {
  if (maze_.kind->promises.border) frame();
  return std::move(maze_);
}

}  // namespace mazegrade
