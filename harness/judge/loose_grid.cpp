#include "judge/loose_grid.hpp"

#include <algorithm>

#include "maze/text/grid.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// A page for lay_out_grid().
struct LooseGrid {
  const OutputFormat& format;
  const Maze& maze;
  bool takes_any_mark;
  std::string_view& rest;
  std::string& written;
  bool has_blank_cell;
  int lost_rows;  // Blank ones at the top, which were skipped with the blank lines before the grid.
  std::string_view line{};
  std::string_view other_mark{};
  bool has_line = false;
  bool is_whole = true;

  void text(std::string_view piece) {
    written += piece;
    if (piece.find_first_not_of(grid_punctuation) == std::string_view::npos) return;
    load_line();
    is_whole = is_whole && take_text(piece, line, Leeway::typing);
  }

  static int bare_cells(Position) { return 0; }

  void cell(Position at) {
    load_line();
    while (is_whole && !take_cell(cell_text(maze, format.grid, at)) && !take_other_mark()) {
      is_whole = !line.empty() && contains(grid_punctuation, line.substr(0, 1));
      if (is_whole) line.remove_prefix(1);
    }
  }

  void end_line() {
    written += '\n';
    is_whole = is_whole && line.find_first_not_of(grid_punctuation) == std::string_view::npos;
    line = {};
    has_line = false;
  }

  void load_line() {
    if (!has_line && lost_rows > 0) --lost_rows, has_line = true;
    while (!has_line && !rest.empty())
      has_line = !(line = trim_end(take_line(rest))).empty() || has_blank_cell;
  }

  bool take_cell(std::string_view own) {
    if (line.empty() && own == " ") line = own;
    const auto is_next = [&](std::string_view text) { return !text.empty() && line.starts_with(text); };
    const auto mark = std::ranges::find_if(format.marks, is_next);
    if (!is_next(own) && mark == format.marks.end()) return false;
    const std::string_view found = is_next(own) ? own : std::string_view(*mark);
    written += found;
    line.remove_prefix(found.size());
    return true;
  }

  bool take_other_mark() {
    const std::string_view letter = line.substr(0, 1);
    const std::string& mark = format.marks[Direction::up];
    if (!takes_any_mark || letter.empty() || mark != format.marks[Direction::down]) return false;
    if (other_mark.empty() && !contains(grid_punctuation, letter) &&
        std::ranges::count(format.grid.texts, letter) == 0)
      other_mark = letter;
    if (letter != other_mark) return false;
    written += mark;
    line.remove_prefix(1);
    return true;
  }
};

}  // namespace

bool take_grid(const OutputFormat& format, const Maze& maze, bool takes_any_mark, std::string_view& text,
               std::string& written) {
  const bool has_blank_cell =
      format.grid.sides.style != SideFormat::Style::drawn && std::ranges::count(format.grid.texts, " ") > 0;
  const auto first_solid =
      std::ranges::find_if(maze.cells, [&](char code) { return format.grid.texts[code] != " "; });
  const auto blank_rows = has_blank_cell ? (first_solid - maze.cells.begin()) / maze.columns : 0;
  const bool takes_other_mark = takes_any_mark && !contains(text, format.marks[Direction::up]);
  for (int lost_rows = 0; lost_rows <= blank_rows; ++lost_rows) {
    std::string_view rest = text;
    std::string grid;
    LooseGrid page{format, maze, takes_other_mark, rest, grid, has_blank_cell, lost_rows};
    lay_out_grid(maze, format.grid, page);
    if (!page.is_whole) continue;
    text = rest;
    written += grid;
    return true;
  }
  return false;
}

}  // namespace mazegrade
