#include "assignment/assignment.hpp"

#include <algorithm>

namespace mazegrade {

bool InputFormat::gives(Slot slot) const {
  const auto has_it = [&](const Spellings& line) { return has_slot(line.front(), slot); };
  return std::ranges::any_of(header, has_it) || std::ranges::any_of(footer, has_it);
}

// Cells that are all alike need not be written.
bool InputFormat::has_grid() const {
  return listed.empty() && (grid.sides.style != SideFormat::Style::listed || unlisted_cell == 0);
}

std::optional<std::pair<std::string, std::string>> Assignment::objection_to(Accept wanted) const {
  if (wanted == Accept::any_path && !output.shows_path() &&
      (output.shows(Slot::cost) || output.shows(Slot::steps)))
    return {{"any path will do, but the answer gives only a number, which then cannot be checked",
             "accept only the shortest, or have the answer show its path"}};
  if (wanted == Accept::shortest && !output.shows_path() && output.shows(Slot::steps) && has_costs())
    return {{"the cheapest paths may differ in their steps, so {steps} alone cannot be checked",
             "write {cost}, or have the answer show its path"}};
  if (is_exact(wanted) && movement.start == Start::edges)
    return {{"with `start: edges`, no one path comes first", "accept the shortest, or any path"}};
  if (is_exact(wanted) && !states_order)
    return {{"the path that such a search finds depends on the order of the directions",
             "state it in the description, as in \"directions: [up, right, down, left]\""}};
  return std::nullopt;
}

std::string Assignment::quoted(char code) const {
  const std::string& written = input.grid.texts[code];
  return '"' + (written.empty() ? std::string(1, code) : written) + '"';
}

}  // namespace mazegrade
