#include "maze/text/read_grid.hpp"

#include <cctype>

#include "maze/text/grid.hpp"

namespace mazegrade {
namespace {

using Style = SideFormat::Style;

constexpr int sums_of_bits = 16;

// From the text of a row to the codes of its cells. A sum of bits has that number and one for a code.
class RowReader {
 public:
  explicit RowReader(const Maze& maze)
      : maze_(maze), format_(maze.kind->input.grid), separator_(trim(format_.separator)) {
    if (format_.sides.style == Style::bits) {
      for (int sum = 0; sum < sums_of_bits; ++sum) add(bits_text(format_, sum), static_cast<char>(sum + 1));
    } else if (maze.kind->input.gives(Slot::tile)) {
      for (const TileCost& tile : maze.costs) add({&tile.code, 1}, tile.code);
      for (const char code :
           maze.kind->movement.codes_where([](const Cell& cell) { return cell.role != Role::open; }))
        add(format_.texts[code], code);
    } else {
      for (const char code : maze.kind->movement.legend) add(format_.texts[code], code);
    }
    if (!maze.kind->output.malformed.empty() || !maze.costs.empty()) return;
    for (char lower = 'a', upper = 'A'; lower <= 'z'; ++lower, ++upper) {
      if (codes_[lower] == 0) codes_[lower] = codes_[upper];
      if (codes_[upper] == 0) codes_[upper] = codes_[lower];
    }
  }

  bool has_blank_cell() const { return codes_[' '] != 0; }

  // Returns how many there were.
  std::size_t append_cells(std::string& cells, std::string_view row, const MazeLines& lines) const {
    const std::size_t first = cells.size();
    lines.check_size(static_cast<double>(first) + static_cast<double>(row.size()) / longest_);
    if (long_texts_.empty() && format_.separator.empty()) {
      cells.resize(first + row.size());
      std::ranges::transform(row, &cells[first], [&](char letter) { return codes_[letter]; });
      if (const std::size_t bad = cells.find('\0', first); bad != std::string::npos)
        refuse(row, bad - first, lines);
      return row.size();
    }
    for (std::string_view rest = row; !rest.empty();) {
      const std::size_t place = row.size() - rest.size();
      const char code = take_cell(rest);
      if (code == 0 || (!take_separator(rest) && !long_texts_.empty())) refuse(row, place, lines);
      cells += code;
    }
    return cells.size() - first;
  }

  // In cells, as if blanks at its end counted too.
  std::size_t width_of(std::string_view row) const {
    std::size_t width = 0;
    for (; !row.empty() && take_cell(row) != 0; take_separator(row)) ++width;
    return width;
  }

 private:
  void add(std::string_view text, char code) {
    names_.push_back('"' + std::string(text) + '"');
    longest_ = std::max(longest_, static_cast<double>(text.size() + format_.separator.size()));
    if (text.size() == 1) {
      codes_[text.front()] = code;
    } else {
      long_texts_.emplace_back(text, code);
      std::ranges::sort(long_texts_, std::greater(), [](const auto& one) { return one.first.size(); });
    }
  }

  char take_cell(std::string_view& rest) const {
    for (const auto& [text, code] : long_texts_) {
      if (!rest.starts_with(text)) continue;
      rest.remove_prefix(text.size());
      return code;
    }
    const char code = codes_[rest.front()];
    rest.remove_prefix(1);
    return code;
  }

  // Returns whether the cell before it has surely ended.
  bool take_separator(std::string_view& rest) const {
    if (format_.separator.empty() || rest.empty()) return true;
    const std::size_t before = rest.size();
    const auto skip_blanks = [&] {
      while (!rest.empty() && (rest.front() == ' ' || rest.front() == '\t')) rest.remove_prefix(1);
    };
    skip_blanks();
    if (!separator_.empty() && rest.starts_with(separator_)) rest.remove_prefix(separator_.size());
    skip_blanks();
    return rest.size() < before;
  }

  [[noreturn]] void refuse(std::string_view row, std::size_t place, const MazeLines& lines) const {
    const std::string_view rest = row.substr(place);
    const auto goes_on = [&](char byte) {
      return (byte & 0xC0) == 0x80 ||
             (!format_.separator.empty() && std::isalnum(static_cast<unsigned char>(byte)) != 0);
    };
    const std::string_view stranger(rest.begin(), std::find_if_not(rest.begin() + 1, rest.end(), goes_on));
    lines.refuse(Flaw::cell,
                 formatted("{}, character {} of the row, is not a cell", excerpt(stranger), place + 1),
                 formatted("a row of a {} maze is made of {}, with {} between them", maze_.kind->name,
                           printable(join(names_, " ")),
                           format_.separator.empty() ? "nothing" : excerpt(format_.separator)),
                 place);
  }

  const Maze& maze_;
  const GridFormat& format_;
  std::string_view separator_;
  ByCell<char> codes_{};
  std::vector<std::pair<std::string, char>> long_texts_;  // The longest first.
  std::vector<std::string> names_;
  double longest_ = 1;
};

// Editors drop the blanks at the end of a line, and people add them. So they count only if every row has
// them.
int width_with_blanks(MazeLines lines, int rows, const RowReader& reader) {
  std::size_t widest = 1;
  std::size_t narrowest = max_cells;
  for (int row = 0; rows == 0 ? !lines.whole_line().empty() : row < rows && !lines.at_end();
       ++row, lines.advance()) {
    widest = std::max(widest, reader.width_of(lines.line()));
    narrowest = std::min(narrowest, reader.width_of(lines.whole_line()));
  }
  return static_cast<int>(std::max(widest, narrowest % max_cells));
}

void check_width(Maze& maze, std::size_t width, bool was_given, const MazeLines& lines) {
  if (maze.columns == 0) maze.columns = static_cast<int>(width);
  if (width == static_cast<std::size_t>(maze.columns)) return;
  lines.refuse(Flaw::shape,
               formatted("this row has {}, but {} {}", count_of(width, "cell"),
                         was_given ? "the maze's width is" : "the first has", maze.columns),
               "make every row the same length", lines.line().size());
}

[[noreturn]] void refuse_height(const Maze& maze, int rows, const MazeLines& lines) {
  if (rows == 0) lines.refuse(Flaw::shape, "the maze is empty", "a maze has at least one cell");
  lines.refuse(Flaw::shape,
               formatted("the maze ends after {}, but its height is {}", count_of(rows, "row"), maze.rows),
               "add the missing rows, with no blank line between them", std::string::npos);
}

int read_rows(Maze& maze, MazeLines& lines, std::vector<long long>& line_numbers) {
  const RowReader reader(maze);
  const bool was_given = maze.columns > 0;
  const bool has_blanks = reader.has_blank_cell();
  while (!lines.at_end() &&
         (has_blanks ? maze.rows == 0 && lines.whole_line().empty() : lines.line().empty()))
    lines.advance();
  if (has_blanks && !was_given) maze.columns = width_with_blanks(lines, maze.rows, reader);
  const auto has_row = [&] {
    return !has_blanks     ? !lines.line().empty()
           : maze.rows > 0 ? !lines.at_end()
                           : !lines.whole_line().empty();
  };
  int rows = 0;
  for (; has_row() && (maze.rows == 0 || rows < maze.rows); ++rows, lines.advance()) {
    std::size_t width =
        reader.append_cells(maze.cells, has_blanks ? lines.line() : trim(lines.line()), lines);
    for (; has_blanks && width < static_cast<std::size_t>(maze.columns); ++width) maze.cells += ' ';
    check_width(maze, width, was_given, lines);
    lines.check_size(static_cast<double>(maze.cells.size()));
    if (rows == 0) maze.cells.reserve(std::min(maze.cells.size() + lines.bytes_left(), max_cells));
    line_numbers.push_back(lines.number());
  }
  return rows;
}

// Each row has a line of its own, and a line of the walls above it. Gaps in the outer wall lead nowhere.
int read_drawn_rows(Maze& maze, MazeLines& lines, std::vector<long long>& line_numbers) {
  const SideFormat& format = maze.kind->input.grid.sides;
  const RowReader reader(maze);
  const std::size_t stride = format.across.size() + 1;
  const bool was_given = maze.columns > 0;
  const auto take_fence = [&] {
    std::string fence(lines.line());
    if (fence.size() <= stride || fence.size() % stride != 1 % stride || fence.front() != format.corner)
      lines.refuse(Flaw::shape, formatted("{} is not a line of walls", excerpt(fence)),
                   formatted("write {0}{1}{0} for each wall, and blanks for {1} where there is none",
                             format.corner, format.across));
    check_width(maze, fence.size() / stride, was_given, lines);
    lines.advance();
    return fence;
  };
  lines.skip_blanks();
  int rows = 0;
  for (std::string fence = take_fence(); !lines.whole_line().empty() && (maze.rows == 0 || rows < maze.rows);
       ++rows, fence = take_fence()) {
    std::string row(lines.line());
    if (row.size() > fence.size()) check_width(maze, (row.size() + stride - 2) / stride, was_given, lines);
    row.resize(fence.size(), ' ');
    for (std::size_t at = 0; at + 1 < row.size(); at += stride) {
      const std::string_view inside = trim(std::string_view(row).substr(at + 1, stride - 1));
      if (reader.append_cells(maze.cells, inside.empty() ? " " : inside, lines) != 1)
        lines.refuse(Flaw::cell, formatted("{} is more than one cell", excerpt(inside)),
                     "leave one character between two walls");
      maze.sides += static_cast<char>((row[at] != ' ' ? only(Direction::left) : 0) |
                                      (fence[at + 1] != ' ' ? only(Direction::up) : 0));
    }
    line_numbers.push_back(lines.number());
    lines.advance();
  }
  return rows;
}

}  // namespace

void read_level(Maze& maze, MazeLines& lines, std::vector<long long>& line_numbers) {
  const bool is_drawn = maze.kind->input.grid.sides.style == Style::drawn;
  const int rows = (is_drawn ? read_drawn_rows : read_rows)(maze, lines, line_numbers);
  if (rows == 0 || rows < maze.rows) refuse_height(maze, rows, lines);
  maze.rows = rows;
}

void finish_sides(Maze& maze) {
  if (!maze.kind->has_sides()) return;
  const SideFormat& format = maze.kind->input.grid.sides;
  std::string seen = std::exchange(maze.sides, std::string(maze.cells.size(), '\0'));
  seen.resize(maze.cells.size());
  maze.for_each_position([&](Position at) {
    for (const Direction way : orthogonal) {
      const bool is_wall =
          format.style == Style::bits
              ? (((maze[at] - 1) & format.bits[static_cast<int>(way)]) != 0) != format.bits_are_open
              : is_among(way, seen[maze.index(at)]);
      if (is_wall) maze.set_side(at, way, true);
    }
  });
  if (format.style == Style::bits) std::ranges::fill(maze.cells, maze.kind->input.unlisted_cell);
}

}  // namespace mazegrade
