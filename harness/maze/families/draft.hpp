// A maze in the making, under any rules. Its steps are listed in the order in which they are taken.
#pragma once

#include "maze/moves.hpp"
#include "maze/palette.hpp"
#include "maze/random.hpp"

namespace mazegrade {

class Draft {
 public:
  static constexpr int last_try = 1000;  // It asks only for a path.

  // All plain floor, and less any border. The more `tries` have failed, the less it asks of itself.
  Draft(const Kind& kind, Size size, Random& random, int tries);

  // Walls.
  void scatter_walls(int one_in);
  void dig_passages();
  void open_loops();
  void branch_often();
  void wind();

  // Makes one plain cell in so many a floor of any kind.
  void vary_floors(int one_in);
  bool has_restricting_floors() const { return palette_.floors_restrict; }

  // Each of these returns whether it could be done.
  bool place_start(bool in_first_cell);
  bool place_portals();
  bool place_goal();
  bool place_goal_on_start();
  bool place_keys();
  bool add_goals(int count);
  bool cut_off(bool at_the_goal);

  const Maze& maze() const { return maze_; }

  // With its border.
  Maze finish() &&;

 private:
  Position any_cell();
  bool is_spare(Position at) const;
  Path spare_cells_reached() const;
  void block(Position at, Direction way);
  void join_levels_once();
  void fence(int gaps);
  void frame();
  void place_pipes();
  bool open_exits(int count);
  bool pave_to_goal();
  bool pave(const Moves& moves, Walker& walker, Direction way);
  bool place_key(std::uint8_t name);

  const Movement& rules_;
  Palette palette_;
  Random& random_;
  int tries_;
  Maze maze_;
};

}  // namespace mazegrade
