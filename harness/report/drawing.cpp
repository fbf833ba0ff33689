#include "report/drawing.hpp"

#include <algorithm>
#include <vector>

#include "maze/moves.hpp"
#include "maze/position_text.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using Lines = std::vector<std::string>;

constexpr std::size_t page_width = 96;
constexpr int positions_listed = 8;

char arrow(Position from, Position to) {
  const std::optional<Heading> heading = heading_between(from, to);
  return heading ? "^>v<"[static_cast<int>(*heading)] : '~';
}

struct Panel {
  std::string title{};
  Path path{};
  bool ends = false;  // The last of `path` is where the walk stops, and not just where our piece of it does.
  std::optional<Position> guilty_cell{};

  // How the path leaves a cell for the last time.
  char mark_at(Position at) const {
    const auto visit = std::find(path.rbegin(), path.rend(), at);
    if (visit == path.rend()) return ' ';
    if (visit == path.rbegin()) return ends ? '@' : ' ';
    return arrow(at, *std::prev(visit));
  }
};

int last_line(const PathPiece& piece, const Path& drawn) {
  return piece.first_line + static_cast<int>(drawn.size()) - 1;
}

std::vector<Panel> panels_of(const Picture& picture) {
  std::vector<Panel> panels;
  if (const Path walked = walked_path(picture); !walked.empty()) {
    const int last = last_line(picture.printed, walked);
    const bool stops_at_fault =
        picture.fault_line > 0 && last < std::max(picture.printed.total_lines, picture.fault_line);
    panels.push_back({stops_at_fault ? formatted("your path, up to line {}", last) : "your path", walked,
                      stops_at_fault || last == picture.printed.total_lines, picture.guilty_cell});
  }
  if (const PathPiece& right = picture.shortest; !right.positions.empty())
    panels.push_back(
        {"a shortest path", right.positions, last_line(right, right.positions) == right.total_lines});
  if (panels.empty()) panels.push_back({"the maze"});
  return panels;
}

std::string cell_text(const Picture& picture, const Panel& panel, Position at) {
  std::string text{' ', symbol_at(picture, at), panel.mark_at(at), ' '};
  if (text[1] == ' ') std::swap(text[1], text[2]);
  if (at == panel.guilty_cell) {
    text[0] = '[';
    text[text[2] == ' ' ? 2 : 3] = ']';
  }
  return text;
}

// There is a margin of one cell all round, where a path enters or leaves the board.
Lines lines_of_panel(const Picture& picture, const Panel& panel) {
  const Position first = picture.corner;
  const Position last = last_cell(picture);
  const std::size_t label_width = std::to_string(last.row).size();
  const std::size_t cell_width = std::max<std::size_t>(4, std::to_string(last.column).size() + 1);

  Lines lines{panel.title, std::string(label_width + cell_width + 1, ' ')};
  for (int column = first.column; column <= last.column; ++column)
    lines.back() += formatted("{:<{}}", column, cell_width);
  for (int row = first.row - 1; row <= last.row + 1; ++row) {
    const bool is_margin = row < first.row || row > last.row;
    std::string line = formatted("{:>{}}", is_margin ? "" : std::to_string(row), label_width);
    for (int column = first.column - 1; column <= last.column + 1; ++column)
      line += formatted("{:<{}}", cell_text(picture, panel, {row, column}), cell_width);
    lines.push_back(std::move(line));
  }
  return lines;
}

std::size_t width_of(const Lines& lines) { return std::ranges::max(lines, {}, &std::string::size).size(); }

std::string without_blanks(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) {
    if (!trim(line).empty()) text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

std::string arranged(const Picture& picture, const std::vector<Panel>& panels) {
  Lines left = lines_of_panel(picture, panels.front());
  if (panels.size() == 1) return without_blanks(left);
  const Lines right = lines_of_panel(picture, panels.back());
  const std::size_t width = width_of(left) + 4;
  if (width + width_of(right) > page_width) return without_blanks(left) + '\n' + without_blanks(right);
  for (std::size_t index = 0; index < left.size(); ++index) {
    left[index].resize(width, ' ');
    left[index] += right[index];
  }
  return without_blanks(left);
}

std::string legend(const Picture& picture, const Panel& panel, std::string_view drawing) {
  Lines keys;
  if (picture.kind == Kind::walls) keys.emplace_back("S start, F finish, # wall");
  if (!panel.path.empty()) keys.emplace_back("^ v < > the next step, @ the end");
  if (contains(drawing, "~")) keys.emplace_back("~ a jump");
  if (contains(drawing, "[")) keys.emplace_back("[ ] the fault");
  return keys.empty() ? "" : formatted("key: {}\n", join(keys, ", "));
}

// A few lines of a path, as close to `line` as the piece has them.
std::string positions_near(const PathPiece& piece, int line, int marked_line) {
  const int last = std::min(last_line(piece, piece.positions),
                            std::max(line + 2, piece.first_line + positions_listed - 1));
  const int first = std::max(piece.first_line, last - positions_listed + 1);
  std::string text;
  for (int number = first; number <= last; ++number) {
    const std::string position = position_label(piece.positions[number - piece.first_line]);
    text += number == marked_line ? formatted(" [{}]", position) : ' ' + position;
  }
  if (first == 1 && last == piece.total_lines) return text + '\n';
  return formatted("{}{}{}  (lines {} to {} of {})\n", first > 1 ? " ..." : "", text,
                   last < piece.total_lines ? " ..." : "", first, last, piece.total_lines);
}

std::string listing(const Picture& picture) {
  const auto& [printed, shortest] = std::tie(picture.printed, picture.shortest);
  std::string text;
  if (!printed.positions.empty())
    text += "your path:      " + positions_near(printed, picture.fault_line, picture.fault_line);
  if (!shortest.positions.empty())
    text += "a shortest path:" + positions_near(shortest, picture.fault_line, 0);
  if (shortest.total_lines == 0)
    text += "this maze has no solution, so the right answer is to print nothing\n";
  return text;
}

}  // namespace

Position last_cell(const Picture& picture) {
  const int columns = picture.cells.empty() ? 0 : static_cast<int>(picture.cells.front().size());
  return {picture.corner.row + static_cast<int>(picture.cells.size()) - 1,
          picture.corner.column + columns - 1};
}

std::string position_label(Position at) { return is_far_away(at) ? "(a huge number)" : to_text(at); }

char symbol_at(const Picture& picture, Position at) {
  const Position last = last_cell(picture);
  if (at.row < picture.corner.row || at.row > last.row) return ' ';
  if (at.column < picture.corner.column || at.column > last.column) return ' ';
  if (picture.kind == Kind::walls && at == picture.start) return 'S';
  if (picture.kind == Kind::walls && at == picture.finish) return 'F';
  return picture.cells[at.row - picture.corner.row].at(at.column - picture.corner.column);
}

Path walked_path(const Picture& picture) {
  Path path = picture.printed.positions;
  const int count = picture.fault_line - picture.printed.first_line + 1;
  if (count > 0 && count < std::ssize(path)) path.resize(count);
  return path;
}

std::string window_text(const Picture& picture) {
  const Position last = last_cell(picture);
  if (picture.corner == Position{} && last == Position{picture.rows - 1, picture.columns - 1}) return "";
  return formatted("rows {} to {} and columns {} to {} of a {} x {} maze", picture.corner.row, last.row,
                   picture.corner.column, last.column, picture.rows, picture.columns);
}

std::string draw(const Picture& picture) {
  const std::vector<Panel> panels = panels_of(picture);
  const std::string drawing = arranged(picture, panels);
  const std::string window = window_text(picture);
  return formatted("{}\n{}{}{}", drawing, window.empty() ? "" : "shown: " + window + '\n',
                   legend(picture, panels.front(), drawing), listing(picture));
}

}  // namespace mazegrade
