// How a maze's cells are laid out as lines: in the input, and in an answer that draws it again.
#pragma once

#include <string>
#include <string_view>

#include "maze/maze.hpp"

namespace mazegrade {

// The fields that the maze itself fills: its size, and its ends where they are given.
Values values_of(const Maze& maze);

// Where a cell is a sum of bits: one hexadecimal digit, or a decimal number if cells stand apart.
std::string_view bits_text(const GridFormat& format, int sum);

inline std::string_view cell_text(const Maze& maze, const GridFormat& format, Position at) {
  if (format.sides.style == SideFormat::Style::bits) {
    int sum = 0;
    for (const Direction way : orthogonal) {
      const bool is_wall = maze.has_side(at, way) || !maze.contains(step(at, way));
      if (is_wall != format.sides.bits_are_open) sum += format.sides.bits[static_cast<int>(way)];
    }
    return bits_text(format, sum);
  }
  const char& code = maze.cells[maze.index(at)];
  return format.texts[code].empty() ? std::string_view(&code, 1) : format.texts[code];
}

// Tells `page` of each piece in turn, by page.text(string_view), page.cell(Position) and page.end_line().
// Where a row is nothing but its cells, page.bare_cells(Position) may take some at once, and says how many.
template <class Page>
void lay_out_grid(const Maze& maze, const GridFormat& format, Page& page) {
  const SideFormat& sides = format.sides;
  const bool is_drawn = sides.style == SideFormat::Style::drawn;
  const bool is_bare = sides.style == SideFormat::Style::none && format.separator.empty();
  const std::string gap(sides.across.size(), ' ');
  const std::string before = gap.substr(0, (gap.size() - 1) / 2);
  const std::string after = gap.substr(0, gap.size() / 2);
  const auto fence_above = [&](int row, int level) {
    for (int column = 0; column < maze.columns; ++column) {
      page.text({&sides.corner, 1});
      page.text(row % maze.rows == 0 || maze.has_side({row, column, level}, Direction::up) ? sides.across
                                                                                           : gap);
    }
    page.text({&sides.corner, 1});
    page.end_line();
  };
  Values values = values_of(maze);
  const auto fixed_lines = [&](const Patterns& lines) {
    for (const Pattern& line : lines) {
      page.text(filled(line, values));
      page.end_line();
    }
  };
  for (Position at; at.level < maze.levels; ++at.level) {
    values[Slot::level] = at.level;
    fixed_lines(format.level_header);
    for (at.row = 0; at.row < maze.rows; ++at.row) {
      if (is_drawn) fence_above(at.row, at.level);
      at.column = 0;
      for (at.column = is_bare ? page.bare_cells(at) : 0; at.column < maze.columns; ++at.column) {
        if (is_drawn)
          page.text((at.column == 0 || maze.has_side(at, Direction::left) ? sides.upright : ' ') + before);
        if (at.column > 0 && !format.separator.empty()) page.text(format.separator);
        page.cell(at);
        if (is_drawn) page.text(after);
      }
      if (is_drawn) page.text({&sides.upright, 1});
      page.end_line();
    }
    if (is_drawn) fence_above(maze.rows, at.level);
    fixed_lines(format.level_footer);
  }
}

// Appends the grid, with text_of(at) in each cell.
template <class Text>
void append_grid(std::string& text, const Maze& maze, const GridFormat& format, const Text& text_of) {
  struct Page {
    std::string& written;
    const Text& text_of;

    void text(std::string_view piece) { piece.size() == 1 ? written += piece.front() : written += piece; }
    static int bare_cells(Position) { return 0; }
    void cell(Position at) { text(text_of(at)); }
    void end_line() { written += '\n'; }
  } page{text, text_of};
  lay_out_grid(maze, format, page);
}

}  // namespace mazegrade
