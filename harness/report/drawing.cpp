#include "report/drawing.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using Lines = std::vector<std::string>;

constexpr std::size_t page_width = 96;
constexpr int positions_listed = 8;

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> meanings{
    {{"^v<>", "the next step"},
     {"@", "the end"},
     {"/\\", "a diagonal step"},
     {"+", "to the next level"},
     {"-", "to the previous level"},
     {"~", "a jump"}}};

// A legal move may go far, as a slide does. A faulty one is a step to a neighbour, or else a jump.
char arrow(Position from, Position to, bool was_legal) {
  const Direction way = was_legal ? direction_towards(from, to) : direction_between(from, to);
  return way < Direction::portal ? "^>v</\\/\\+-"[static_cast<int>(way)] : '~';
}

struct Panel {
  std::string title{};
  Path path{};
  bool ends = false;  // The last of `path` is where the walk stops, and not just where our piece of it does.
  std::optional<Position> guilty_cell{};
  bool ends_in_fault = false;

  // How the path leaves a cell for the last time.
  char mark_at(Position at) const {
    const auto visit = std::find(path.rbegin(), path.rend(), at);
    if (visit == path.rend()) return ' ';
    if (visit == path.rbegin()) return ends ? '@' : ' ';
    return arrow(at, *std::prev(visit), !ends_in_fault || std::prev(visit) != path.rbegin());
  }
};

std::string_view unit_of(const Picture& picture) { return picture.lists_lines ? "line" : "position"; }

int last_line(const PathPiece& piece, const Path& drawn) {
  return piece.first_line + static_cast<int>(drawn.size()) - 1;
}

std::vector<Panel> panels_of(const Picture& picture) {
  std::vector<Panel> panels;
  if (const Path walked = walked_path(picture); !walked.empty()) {
    const int last = last_line(picture.printed, walked);
    const bool stops_at_fault =
        picture.fault_line > 0 && last < std::max(picture.printed.total_lines, picture.fault_line);
    panels.push_back(
        {stops_at_fault ? formatted("your path, up to {} {}", unit_of(picture), last) : "your path", walked,
         stops_at_fault || last == picture.printed.total_lines, picture.guilty_cell,
         picture.fault_line == last});
  }
  if (const PathPiece& right = picture.shortest; !right.positions.empty())
    panels.push_back(
        {picture.right_path, right.positions, last_line(right, right.positions) == right.total_lines});
  if (panels.empty()) panels.push_back({"the maze"});
  return panels;
}

std::string cell_text(const Picture& picture, const Panel& panel, Position at) {
  std::string text{' ', symbol_at(picture, at), panel.mark_at(at), ' '};
  if (text[1] == ' ') std::swap(text[1], text[2]);
  if ((sides_at(picture, at) & 1) != 0) text[3] = '|';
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
  const int from = picture.notation.count_from;
  const std::size_t label_width = std::to_string(last.row + from).size();
  const std::size_t cell_width = std::max<std::size_t>(4, std::to_string(last.column + from).size() + 1);

  Lines lines{panel.title, std::string(label_width + cell_width + 1, ' ')};
  for (int column = first.column; column <= last.column; ++column)
    lines.back() += formatted("{:<{}}", column + from, cell_width);
  for (int row = first.row - 1; row <= last.row + 1; ++row) {
    const bool is_margin = row < first.row || row > last.row;
    std::string line = formatted("{:>{}}", is_margin ? "" : std::to_string(row + from), label_width);
    std::string below(label_width, ' ');
    for (Position at{row, first.column - 1, first.level}; at.column <= last.column + 1; ++at.column) {
      line += formatted("{:<{}}", cell_text(picture, panel, at), cell_width);
      below += std::string(cell_width, (sides_at(picture, at) & 2) != 0 ? '-' : ' ');
    }
    lines.push_back(std::move(line));
    if (!picture.sides.empty()) lines.push_back(std::move(below));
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

std::string side_by_side(Lines left, const Lines& right) {
  const std::size_t width = width_of(left) + 4;
  if (width + width_of(right) > page_width) return without_blanks(left) + '\n' + without_blanks(right);
  left.resize(std::max(left.size(), right.size()));
  for (std::size_t index = 0; index < right.size(); ++index) {
    left[index].resize(width, ' ');
    left[index] += right[index];
  }
  return without_blanks(left);
}

std::string arranged(const Picture& picture, const std::vector<Panel>& panels) {
  const Lines first = lines_of_panel(picture, panels.front());
  return panels.size() == 1 ? without_blanks(first)
                            : side_by_side(first, lines_of_panel(picture, panels.back()));
}

// Those that can be seen.
std::string marks_in(const Picture& picture, const Panel& panel) {
  std::string marks = panel.guilty_cell && is_in_sight(picture, *panel.guilty_cell) ? "[]" : "";
  for (const Position at : panel.path) marks += is_in_sight(picture, at) ? panel.mark_at(at) : ' ';
  return marks;
}

std::string key_line(Lines keys, std::string_view marks, std::string_view bracketed) {
  for (const auto& [symbols, meaning] : meanings) {
    std::string key;
    for (const char symbol : symbols) {
      if (contains(marks, {&symbol, 1})) key += {symbol, ' '};
    }
    if (!key.empty()) keys.push_back(key.append(meaning));
  }
  if (contains(marks, "[]")) keys.push_back(formatted("[ ] {}", bracketed));
  return keys.empty() ? "" : formatted("key: {}\n", join(keys, ", "));
}

std::string legend(const Picture& picture, const std::vector<Panel>& panels) {
  const std::string marks = marks_in(picture, panels.front()) + marks_in(picture, panels.back());
  return key_line(cell_keys(picture), marks, "the fault") + indented(picture.notation.explanation(), "");
}

// A few lines of a path, as close to `line` as the piece has them.
std::string positions_near(const Picture& picture, const PathPiece& piece, int line, int marked_line) {
  const int last = std::min(last_line(piece, piece.positions),
                            std::max(line + 2, piece.first_line + positions_listed - 1));
  const int first = std::max(piece.first_line, last - positions_listed + 1);
  std::string text;
  for (int number = first; number <= last; ++number) {
    const std::string position = picture.notation.label(piece.positions[number - piece.first_line]);
    text += number == marked_line ? formatted(" [{}]", position) : ' ' + position;
  }
  if (first == 1 && last == piece.total_lines) return text + '\n';
  return formatted("{}{}{}  ({}s {} to {} of {})\n", first > 1 ? " ..." : "", text,
                   last < piece.total_lines ? " ..." : "", unit_of(picture), first, last, piece.total_lines);
}

std::string no_solution_text(const Picture& picture) {
  return "this maze has no solution, so the right answer is " +
         (picture.for_no_path.empty() ? "to print nothing" : excerpt(one_line(picture.for_no_path)));
}

std::string listing(const Picture& picture) {
  const auto& [printed, shortest] = std::tie(picture.printed, picture.shortest);
  std::string text;
  if (!printed.positions.empty())
    text += "your path:      " + positions_near(picture, printed, picture.fault_line, picture.fault_line);
  if (!shortest.positions.empty())
    text += picture.right_path + ':' + positions_near(picture, shortest, picture.fault_line, 0);
  if (shortest.total_lines == 0) text += no_solution_text(picture) + '\n';
  return text;
}

}  // namespace

Picture cropped_to_fit(const Picture& picture, std::size_t lines) {
  Picture fitted = picture;
  for (int side = 19; side > 2 && lines_of(arranged(fitted, panels_of(fitted))).size() > lines; --side)
    fitted = cropped(picture, side);
  return fitted;
}

std::string draw(const ContrastPictures& pair) {
  const auto panel_of = [](const Picture& picture, const char* title) {
    Panel panel = panels_of(picture).back();
    panel.title = title;
    panel.guilty_cell = picture.guilty_cell;
    return panel;
  };
  const Panel left = panel_of(pair.failing, "it fails on");
  const Panel right = panel_of(pair.passing, "it passes on");
  return side_by_side(lines_of_panel(pair.failing, left), lines_of_panel(pair.passing, right)) +
         key_line(cell_keys(pair.failing), marks_in(pair.failing, left) + marks_in(pair.passing, right),
                  "the difference");
}

std::string draw(const Picture& picture) {
  const std::vector<Panel> panels = panels_of(picture);
  const std::string drawing = arranged(picture, panels);
  const std::string window = window_text(picture);
  return formatted("{}\n{}{}{}{}", drawing, window.empty() ? "" : "shown: " + window + '\n',
                   indented(unseen_fault_text(picture), ""), legend(picture, panels), listing(picture));
}

}  // namespace mazegrade
