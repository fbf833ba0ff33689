#include "assignment/movement.hpp"

namespace mazegrade {

std::string Movement::codes_of(Role role) const {
  return codes_where([&](const Cell& cell) { return cell.role == role; });
}

Directions Movement::ways() const {
  Directions all = 0;
  for (const Direction way : directions) all |= only(way);
  return all;
}

bool Movement::has_heading() const {
  return turn_cost > 0 || !codes_where([](const Cell& cell) { return cell.turns != Cell::any_turn; }).empty();
}

bool Movement::has_portals() const {
  return !codes_where([](const Cell& cell) { return cell.portal != Cell::none; }).empty();
}

bool Movement::has_pipes() const {
  return !codes_where([](const Cell& cell) { return cell.pipe != Cell::none; }).empty();
}

bool Movement::has_stairs() const {
  return !codes_where([](const Cell& cell) {
            return (cell.ways & all_between_levels) != all_between_levels;
          }).empty();
}

bool Movement::has_jumps() const {
  return !codes_where([](const Cell& cell) { return cell.jump != 1; }).empty();
}

bool Movement::has_costs() const {
  return pay != Pay::entering || turn_cost > 0 || diagonal_cost > 0 || portal_cost != 1 ||
         !codes_where([](const Cell& cell) { return cell.cost != 1; }).empty();
}

}  // namespace mazegrade
