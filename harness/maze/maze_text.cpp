#include "maze/maze_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "maze/position_text.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// The lines of a maze that are not blank, trimmed, and the way to complain of one.
class Lines {
 public:
  Lines(std::string_view text, std::string_view file, int first_line)
      : rest_(text), file_(file), line_end_(contains(text, "\n") ? '\n' : '\r'), next_number_(first_line) {
    number_ = first_line;
    advance();
  }

  std::string_view line() const { return line_; }  // Empty at the end.
  long long number() const { return number_; }
  std::size_t bytes_left() const { return rest_.size(); }

  void advance() {
    for (line_ = {}; line_.empty() && !rest_.empty(); ++next_number_) {
      const std::string_view whole = rest_.substr(0, rest_.find(line_end_));
      rest_.remove_prefix(std::min(whole.size() + 1, rest_.size()));
      line_ = trim(whole);
      if (!line_.empty()) number_ = next_number_;
    }
  }

  [[noreturn]] void refuse(std::string_view cause, std::string_view cure, long long line = 0) const {
    refuse_line(file_, line > 0 ? line : number_, cause, cure);
  }

  void check_size(std::size_t cells) const {
    if (cells <= max_cells) return;
    refuse(formatted("the maze has more than the limit of {} cells", max_cells), "use a smaller maze");
  }

 private:
  std::string_view rest_;
  std::string_view file_;
  char line_end_;
  long long next_number_;
  long long number_ = 0;
  std::string_view line_;
};

// The cell that each byte stands for, or zero.
constexpr std::array<char, 256> cell_of = [] {
  std::array<char, 256> table{};
  for (const char cell : std::string_view("SLRU?X*")) table[static_cast<unsigned char>(cell)] = cell;
  for (const char cell : std::string_view("SLRUX")) table[cell - 'A' + 'a'] = cell;
  return table;
}();

void add_row(Maze& maze, const Lines& lines) {
  const std::string_view row = lines.line();
  const std::size_t first = maze.cells.size();
  lines.check_size(first + row.size());
  maze.cells.resize(first + row.size());
  std::ranges::transform(row, &maze.cells[first], [](unsigned char byte) { return cell_of[byte]; });
  if (const std::size_t bad = maze.cells.find('\0', first); bad != std::string::npos) {
    const std::string_view rest = row.substr(bad - first);
    const auto is_trail = [](char byte) { return (byte & 0xC0) == 0x80; };
    const std::string_view letter(rest.begin(), std::find_if_not(rest.begin() + 1, rest.end(), is_trail));
    lines.refuse(formatted("{}, character {} of the row, is not a cell", excerpt(letter), bad - first + 1),
                 "a row is made of S, L, R, U, ?, X and *, with nothing between them");
  }
  if (row.size() != static_cast<std::size_t>(maze.columns)) {
    lines.refuse(
        formatted("this row has {}, but the first has {}", count_of(row.size(), "cell"), maze.columns),
        "make every row the same length");
  }
  ++maze.rows;
}

Maze read_turns(Lines& lines) {
  lines.check_size(lines.line().size());
  Maze maze{.kind = Kind::turns, .columns = static_cast<int>(lines.line().size())};
  maze.cells.reserve(std::min(lines.line().size() + lines.bytes_left(), max_cells));
  for (const long long first = lines.number(); !lines.line().empty(); lines.advance()) {
    if (lines.number() != first + maze.rows) {
      lines.refuse("there is a blank line inside the maze", "remove it; a file or a case holds one maze",
                   first + maze.rows);
    }
    add_row(maze, lines);
  }
  return maze;
}

constexpr std::string_view header_help =
    "a walls maze begins with four lines such as Rows: 2, Columns: 3, Start: (0,0) and Finish: (1,2)";

int read_count(std::string_view text, const Lines& lines) {
  std::size_t count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  if (error == std::errc::result_out_of_range) count = max_cells + 1;
  if (end != text.data() + text.size() || count == 0) {
    lines.refuse(formatted("{} is not a whole number from 1 up", excerpt(text)), header_help);
  }
  lines.check_size(count);
  return static_cast<int>(count);
}

Position read_cell(std::string_view text, const Lines& lines) {
  const std::optional<WrittenPosition> written = read_position(text);
  if (!written) {
    lines.refuse(formatted("{} is not a position", excerpt(text)), "write one (row,column) a line, as (0,1)");
  }
  return written->at;
}

enum Header : std::size_t { rows, columns, start, finish };
constexpr std::array<std::string_view, 4> header_names{"Rows", "Columns", "Start", "Finish"};

Header header_named(std::string_view written, const Lines& lines) {
  const std::string name = lower_case(written.substr(0, 10));
  for (const Header header : {rows, columns, start, finish}) {
    if (name == lower_case(header_names[header]) || (header == columns && name == "cols")) return header;
  }
  lines.refuse(formatted("{} is not a header", excerpt(written)), header_help);
}

// Returns the line of each header.
std::array<long long, 4> read_headers(Maze& maze, Lines& lines) {
  std::array<long long, 4> line_of{};
  for (; contains(lines.line(), ":"); lines.advance()) {
    const std::size_t colon = lines.line().find(':');
    const std::string_view value = trim(lines.line().substr(colon + 1));
    const Header header = header_named(trim(lines.line().substr(0, colon)), lines);
    if (line_of[header] != 0) {
      lines.refuse(formatted("{} was already given on line {}", header_names[header], line_of[header]),
                   "remove one of the two");
    }
    line_of[header] = lines.number();
    if (header == rows || header == columns) {
      (header == rows ? maze.rows : maze.columns) = read_count(value, lines);
    } else {
      (header == start ? maze.start : maze.finish) = read_cell(value, lines);
    }
    lines.check_size(static_cast<std::size_t>(maze.rows) * maze.columns);
  }
  for (const Header header : {rows, columns, start, finish}) {
    if (line_of[header] == 0)
      lines.refuse(formatted("the {} line is missing", header_names[header]), header_help);
  }
  return line_of;
}

void check_inside(const Maze& maze, Position at, const Lines& lines, long long line) {
  if (maze.contains(at)) return;
  lines.refuse("this position is outside the maze",
               formatted("rows go from 0 to {}, and columns from 0 to {}", maze.rows - 1, maze.columns - 1),
               line);
}

Maze read_walls(Lines& lines) {
  Maze maze{.kind = Kind::walls};
  const std::array<long long, 4> line_of = read_headers(maze, lines);
  maze.cells.assign(static_cast<std::size_t>(maze.rows) * maze.columns, wall_cell);
  for (; !lines.line().empty(); lines.advance()) {
    const Position at = read_cell(lines.line(), lines);
    check_inside(maze, at, lines, lines.number());
    maze[at] = open_cell;
  }
  for (const Header header : {start, finish}) {
    const Position at = header == start ? maze.start : maze.finish;
    check_inside(maze, at, lines, line_of[header]);
    if (maze[at] == open_cell) continue;
    lines.refuse(formatted("the {}, {}, is a wall", lower_case(header_names[header]), to_text(at)),
                 "list it among the open cells too", line_of[header]);
  }
  return maze;
}

std::string walls_text(const Maze& maze) {
  std::string text =
      formatted("Rows: {}\nColumns: {}\nStart: ({},{})\nFinish: ({},{})\n", maze.rows, maze.columns,
                maze.start.row, maze.start.column, maze.finish.row, maze.finish.column);
  for (int row = 0; row < maze.rows; ++row) {
    for (int column = 0; column < maze.columns; ++column) {
      if (maze[{row, column}] != open_cell) continue;
      append_position(text, {row, column}, Layout::tight);
      text += '\n';
    }
  }
  return text;
}

}  // namespace

Maze read_maze(std::string_view text, std::string_view file, int first_line) {
  Lines lines(text, file, first_line);
  if (lines.line().empty()) lines.refuse("the maze is empty", "a maze has at least one cell");
  return contains(lines.line(), ":") || lines.line().starts_with('(') ? read_walls(lines) : read_turns(lines);
}

std::string to_text(const Maze& maze) {
  if (maze.kind == Kind::walls) return walls_text(maze);
  std::string text;
  text.reserve(maze.cells.size() + maze.rows);
  for (int row = 0; row < maze.rows; ++row)
    text.append(maze.cells, maze.index({row, 0}), maze.columns) += '\n';
  return text;
}

std::string to_text(const Path& path) {
  std::string text;
  for (const Position at : path) {
    append_position(text, at);
    text += '\n';
  }
  return text;
}

}  // namespace mazegrade
