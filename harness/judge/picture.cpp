#include "judge/picture.hpp"

#include <algorithm>

#include "judge/print.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr int side = 20;

// A picture has one character for a cell, and a blank would not show.
char symbol_of(const Movement& movement, char code) {
  if (code > ' ' && code <= '~') return code;
  const Cell& cell = movement.cells[code];
  return cell.role == Role::open && cell != Cell() ? '+' : ".SF##"[static_cast<int>(cell.role)];
}

void add_legend(Picture& picture, const Maze& maze) {
  const Movement& movement = maze.kind->movement;
  const auto symbols = [&](std::string codes) {
    for (char& code : codes) code = symbol_of(movement, code);
    return codes;
  };
  Legend& legend =
      picture.legend = {symbols(movement.codes_of(Role::wall)), symbols(movement.codes_of(Role::trap)),
                        symbols(movement.codes_of(Role::goal))};
  const std::string floor = movement.codes_of(Role::open);
  if (floor.size() == 1) legend.floor = symbols(floor);
  std::vector<std::string> keys;
  if (movement.start == Start::given || movement.start == Start::top_left) picture.start = maze.start;
  picture.finish = maze.unmarked_goal();
  if (picture.start) keys.emplace_back("S start");
  if (picture.finish) keys.emplace_back("F goal");
  if (!maze.kind->input.listed.empty() && !legend.walls.empty())
    keys.push_back(legend.walls.substr(0, 1) + " wall");
  legend.key = join(keys, ", ");
}

}  // namespace

std::optional<Picture> picture_of(const Input& input, const Judgement& judgement, Accept accept) {
  if (input.expected || judgement.fault == Fault::wrong_status) return std::nullopt;
  const Maze& maze = input.mazes.at(judgement.maze);
  const OutputFormat& output = maze.kind->output;
  const int rows = std::min(maze.rows, side);
  const int columns = std::min(maze.columns, side);
  const Position focus = focus_of(judgement);
  const bool lists_lines = input.mazes.size() == 1 && output.solved.size() == 1 &&
                           output.shows(Slot::positions) && output.positions.between == "\n" &&
                           !output.positions.is_backwards &&
                           !(output.positions.first && output.positions.first->empty());
  Picture picture{.kind = printable(maze.kind->name),
                  .rows = maze.rows,
                  .columns = maze.columns,
                  .corner = {std::clamp(focus.row - side / 2, 0, maze.rows - rows),
                             std::clamp(focus.column - side / 2, 0, maze.columns - columns),
                             std::clamp(focus.level, 0, maze.levels - 1)},
                  .notation = notation_of(*maze.kind),
                  .lists_lines = lists_lines,
                  .shows_all = input.mazes.size() == 1 && !input.text && maze.levels == 1 &&
                               maze.costs.empty() && input.arguments.empty(),
                  .right_path = is_exact(accept)         ? "the right path"
                                : maze.kind->has_costs() ? "a cheapest path"
                                                         : "a shortest path",
                  .printed = judgement.printed,
                  .shortest = judgement.shortest,
                  .fault_line = judgement.place,
                  .guilty_cell = judgement.guilty_cell};
  if (judgement.shortest.total_lines == 0)
    picture.for_no_path = printable(
        trim(clip(answer_text(output, maze, static_cast<int>(judgement.maze) + 1, std::nullopt), 3, 200)));
  add_legend(picture, maze);
  for (Position at = picture.corner; at.row < picture.corner.row + rows; ++at.row) {
    std::string& cells = picture.cells.emplace_back();
    std::string sides;
    for (at.column = picture.corner.column; at.column < picture.corner.column + columns; ++at.column) {
      cells += symbol_of(maze.kind->movement, maze[at]);
      sides += static_cast<char>('0' + (maze.has_side(at, Direction::right) ? 1 : 0) +
                                 (maze.has_side(at, Direction::down) ? 2 : 0));
    }
    if (!maze.sides.empty()) picture.sides.push_back(std::move(sides));
  }
  return picture;
}

}  // namespace mazegrade
