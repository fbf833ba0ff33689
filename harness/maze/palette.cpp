#include "maze/palette.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace mazegrade {

Palette::Palette(const Movement& rules)
    : floors(rules.codes_where([](const Cell& cell) { return cell.is_floor(); })),
      walls(rules.codes_where([](const Cell& cell) { return cell.blocks(); })),
      starts(rules.codes_of(Role::start)),
      goals(rules.codes_of(Role::goal)) {
  const auto restriction = [&](char code) {
    const Cell& cell = rules.cells[code];
    return std::tuple(cell.jump == 0, std::popcount(~Directions{cell.ways} & (all_orthogonal | all_diagonal)),
                      -std::popcount(cell.turns), cell.jump);
  };
  const auto hindrance = [&](char code) {
    return std::tuple(restriction(code), rules.cells[code].cost, rules.cells[code].ways);
  };
  plain = std::ranges::min(floors, {}, hindrance);
  block = walls.empty() ? std::ranges::max(floors, {}, hindrance) : walls.front();
  floors_restrict =
      std::ranges::any_of(floors, [&](char code) { return restriction(code) != restriction(plain); });
}

}  // namespace mazegrade
