#include "judge/print.hpp"

#include <algorithm>

#include "maze/optimum.hpp"
#include "maze/search.hpp"
#include "maze/text/grid.hpp"
#include "maze/text/write.hpp"

namespace mazegrade {
namespace {

void append_list(std::string& text, const ListFormat& list, const Maze& maze,
                 const std::vector<Footstep>& stops) {
  Values values;
  for (std::size_t count = 0; count < stops.size(); ++count) {
    const std::size_t index = list.is_backwards ? stops.size() - 1 - count : count;
    const Pattern& item = index == 0 && list.first                 ? *list.first
                          : index + 1 == stops.size() && list.last ? *list.last
                                                                   : list.item.front();
    if (item.empty()) continue;
    if (values[Slot::step]++ > 0) text += list.between;
    const Position at = stops[index].at;
    values.set_position(Slot::row, at);
    values[Slot::index] = (static_cast<long long>(at.level) * maze.rows + at.row) * maze.columns + at.column;
    values[Slot::move] = static_cast<int>(index > 0 ? stops[index - 1].way : Direction::none);
    values[Slot::next_move] = static_cast<int>(stops[index].way);
    append(text, item, values);
  }
}

void append_drawing(std::string& text, const OutputFormat& format, const Maze& maze, const Trail& trail) {
  const Marks marks(maze, format);
  const std::string drawn = marks.along(trail);
  append_grid(text, maze, format.grid, [&](Position at) -> std::string_view {
    const char mark = drawn[maze.index(at)];
    return mark == 0 ? cell_text(maze, format.grid, at) : marks.text_of(mark);
  });
}

}  // namespace

Marks::Marks(const Maze& maze, const OutputFormat& format) : maze_(maze), format_(format) {
  std::ranges::transform(format.marks, numbers_.begin(), [&](const std::string& mark) {
    return static_cast<char>(mark.empty() ? 0
                                          : std::ranges::find(format.marks, mark) - format.marks.begin() + 1);
  });
  std::ranges::transform(maze.kind->movement.cells, is_markable_.begin(), [&](const Cell& cell) {
    return (cell.role != Role::start || format.marks_start) && (cell.role != Role::goal || format.marks_goal);
  });
}

std::string Marks::along(const Trail& trail) const {
  std::string marks(maze_.cells.size(), '\0');
  for (const Footstep& footstep : trail.footsteps) {
    if (may_stand_on(footstep.at)) marks[maze_.index(footstep.at)] = numbers_[footstep.way];
  }
  return marks;
}

std::string echo_of(Slot slot, const OutputFormat& format, const Maze& maze) {
  if (slot == Slot::input) return to_text(maze);
  std::string text;
  append_drawing(text, format, maze, {});
  return text;
}

std::string answer_text(const OutputFormat& format, const Maze& maze, int number,
                        const std::optional<Trail>& trail) {
  Values values = values_of(maze);
  values[Slot::number] = number;
  if (!trail && has_slot(format.unsolved, Slot::reached)) values[Slot::reached] = cells_reached(maze);
  std::vector<Footstep> stops;
  if (trail) std::ranges::remove_copy_if(trail->footsteps, std::back_inserter(stops), &Footstep::is_passed);
  if (!stops.empty()) {
    values[Slot::cost] = trail->cost;
    values[Slot::steps] = std::ssize(stops) - 1;
    values.set_position(Slot::start_row, stops.front().at);
    values.set_position(Slot::goal_row, stops.back().at);
  }
  std::string text;
  for (const Pattern& line : trail ? format.solved : format.unsolved) {
    const std::size_t start = text.size();
    bool is_list_of_lines = false;
    for (const Part& part : line) {
      if (part.slot == Slot::grid && trail) {
        append_drawing(text, format, maze, *trail);
        text.pop_back();
      } else if (has_own_lines(part.slot)) {
        text += echo_of(part.slot, format, maze);
        text.pop_back();
      } else if (is_list(part.slot)) {
        const ListFormat& list = part.slot == Slot::moves ? format.moves : format.positions;
        is_list_of_lines = list.between == "\n";
        append_list(text, list, maze, stops);
      } else {
        append(text, {&part, 1}, values);
      }
    }
    if (text.size() > start || !is_list_of_lines) text += '\n';
  }
  return text;
}

std::string right_answer(const Input& input, Accept accept) {
  if (input.expected) return *input.expected;
  std::string text;
  int number = 0;
  for (const Maze& maze : input.mazes) {
    const Moves moves(maze);
    const std::optional<Route> route = right_route(moves, accept);
    if (number > 0) text += lines_filled(input.kind->output.between, {});
    text += answer_text(input.kind->output, maze, ++number,
                        route ? std::optional(trail_of(moves, *route)) : std::nullopt);
  }
  return text;
}

}  // namespace mazegrade
