#include "judge/reading.hpp"

#include <algorithm>

#include "judge/listed_path.hpp"
#include "judge/print.hpp"
#include "maze/text/grid.hpp"
#include "maze/text/read.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// "line 3 is \"text\"", "line 3 is blank" or "the output ends after line 2".
std::string sight_of(OutputLines& lines) {
  if (lines.have_ended())
    return lines.number() == 1 ? "nothing was printed"
                               : formatted("the output ends after line {}", lines.number() - 1);
  return formatted("line {} is {}", lines.number(), lines.line().empty() ? "blank" : excerpt(lines.line()));
}

bool depends_on_path(const Part& part) {
  return part.slot == Slot::cost || part.slot == Slot::steps || is_coordinate(part.slot) ||
         is_list(part.slot);
}

std::span<const Part> before_any_list(const Pattern& line) {
  return {line.begin(), std::ranges::find_if(line, is_list, &Part::slot)};
}

bool is_written_as(const Maze& maze, std::string_view text) {
  try {
    return read_input(maze.kind, text, "").mazes.front() == maze;
  } catch (const InputError&) {
    return false;
  }
}

// The page on which lay_out_grid() checks a redrawn grid.
class GridReader {
 public:
  GridReader(const Maze& maze, Rules rules, OutputLines& lines)
      : maze_(maze),
        format_(maze.kind->output),
        marks_(maze, format_),
        lines_(lines),
        rest_(lines.line()),
        leeway_(format_.grid.separator.empty() ? Leeway::none : rules.leeway()),
        drawn_(maze.cells.size(), '\0') {
    letters_.fill('\n');
    const auto is_long = [](const std::string& text) { return text.size() > 1; };
    if (std::ranges::any_of(format_.marks, is_long) || std::ranges::any_of(format_.grid.texts, is_long))
      return;
    for (const char code : maze.kind->movement.legend) {
      letters_[code] = format_.grid.texts[code].front();
      takes_mark_[code] = maze.kind->movement.cells[code].role == Role::open;
    }
    for (const Direction way : maze.kind->movement.directions)
      mark_numbers_[format_.marks[way].c_str()[0]] = marks_.number_of(way);
  }

  void text(std::string_view piece) {
    if (!misprint_ && !take_text(piece, rest_, leeway_))
      refuse(formatted("{} should come next", excerpt(piece)));
  }

  // Those that are one character, and are as they should be or have a mark that they may have.
  int bare_cells(Position first) {
    const std::size_t index = maze_.index(first);
    const std::string_view row = rest_.substr(0, misprint_ ? 0 : maze_.columns);
    const char* const cells = &maze_.cells[index];
    char* const drawn = &drawn_[index];
    std::size_t count = 0;
    for (; count < row.size(); ++count) {
      if (row[count] == letters_[cells[count]]) continue;
      if (mark_numbers_[row[count]] == 0 || !takes_mark_[cells[count]]) break;
      drawn[count] = mark_numbers_[row[count]];
    }
    rest_.remove_prefix(count);
    return static_cast<int>(count);
  }

  void cell(Position at) {
    if (misprint_) return;
    const std::string_view own = cell_text(maze_, format_.grid, at);
    if (rest_.starts_with(letters_[maze_[at]]) && own.front() == rest_.front() && own.size() == 1)
      return rest_.remove_prefix(1);
    if (leeway_ != Leeway::none) rest_ = trim(rest_);
    const std::string* mark = nullptr;
    for (const std::string& one : format_.marks) {
      const std::size_t longest = mark != nullptr ? mark->size() : rest_.starts_with(own) ? own.size() : 0;
      if (one.size() > longest && (rest_.starts_with(one) || (rest_.empty() && one == " "))) mark = &one;
    }
    if (mark != nullptr) return take_mark(at, *mark);
    if (!take_text(own, rest_, Leeway::none))
      refuse(formatted("the cell {} is {} in the maze", label(at), excerpt(own)), at);
  }

  void end_line() {
    if (!misprint_ && !rest_.empty()) refuse(formatted("the line should end before {}", excerpt(rest_)));
    if (misprint_) return;
    lines_.advance();
    rest_ = lines_.line();
  }

  void report_to(Claims& claims) && {
    claims.misprint = std::move(misprint_);
    claims.rule = std::move(rule_);
    if (!claims.misprint) claims.marks = std::move(drawn_);
  }

 private:
  void take_mark(Position at, const std::string& mark) {
    rest_.remove_prefix(std::min(mark.size(), rest_.size()));
    drawn_[maze_.index(at)] = static_cast<char>(&mark - format_.marks.data() + 1);
    const bool is_wall = maze_.cell(at).blocks() && maze_.kind->movement.breaks == 0;
    if (!is_wall && marks_.may_stand_on(at)) return;
    misprint_ = {
        is_wall ? Fault::wall : Fault::wrong_mark,
        formatted("line {} marks {}, which is {}", lines_.number(), label(at),
                  is_wall ? "a wall"
                          : formatted("the {} and keeps its own character", name_of(maze_.cell(at).role))),
        lines_.number(), 0, at};
  }

  void refuse(std::string_view rule, std::optional<Position> cell = std::nullopt) {
    misprint_ = {Fault::bad_format, sight_of(lines_), lines_.number(), 0, cell};
    rule_ = rule;
  }

  std::string label(Position at) const { return notation_of(*maze_.kind).label(at); }

  const Maze& maze_;
  const OutputFormat& format_;
  Marks marks_;
  OutputLines& lines_;
  std::string_view rest_;
  Leeway leeway_;
  ByCell<char> letters_{};  // These three are filled only where each cell and each mark is one character.
  ByCell<bool> takes_mark_{};
  ByCell<char> mark_numbers_{};
  std::string drawn_;
  std::optional<Misstep> misprint_;
  std::string rule_;
};

class AnswerReader {
 public:
  AnswerReader(const Moves& moves, Rules rules, int number, bool is_last, OutputLines& lines)
      : moves_(moves),
        format_(moves.maze().kind->output),
        rules_(rules),
        is_last_(is_last),
        lines_(lines),
        known_(values_of(moves.maze())) {
    known_[Slot::number] = number;
  }

  Claims read() && {
    for (auto line = format_.solved.begin(); line != format_.solved.end() && !claims_.misprint; ++line) {
      next_line_ = line + 1 == format_.solved.end() ? nullptr : &*(line + 1);
      if (has_slot(*line, Slot::grid)) {
        GridReader reader(moves_.maze(), rules_, lines_);
        lay_out_grid(moves_.maze(), format_.grid, reader);
        std::move(reader).report_to(claims_);
      } else if (!line->empty() && has_own_lines(line->front().slot)) {
        read_echo(line->front().slot);
      } else {
        read_line(*line);
      }
    }
    if (is_last_ && !claims_.misprint && !lines_.have_ended()) {
      const bool is_blank = lines_.line().empty();
      refuse(is_blank                       ? "only the end of an answer may have blank lines"
             : lines_.number() == list_end_ ? list_rule_
                                            : "the answer should have ended");
    }
    return std::move(claims_);
  }

 private:
  // A list of cells or of walls is the same input in any order.
  void read_echo(Slot slot) {
    const Maze& maze = moves_.maze();
    const std::string wanted = echo_of(slot, format_, maze);
    const InputFormat& input = maze.kind->input;
    if (slot != Slot::input || (input.listed.empty() && input.grid.sides.line.empty())) {
      claims_.misprint = difference_from(wanted, lines_, rules_, Fault::bad_format, false);
      return;
    }
    const int first = lines_.number();
    std::string echo;
    for (auto left = std::ranges::count(wanted, '\n'); left > 0; --left, lines_.advance())
      echo.append(lines_.line()) += '\n';
    if (!is_written_as(maze, echo))
      claims_.misprint = {
          Fault::bad_format,
          formatted("lines {} to {} should repeat the input, but do not", first, lines_.number() - 1), first};
  }

  void read_line(const Pattern& line) {
    std::string_view rest = lines_.line();
    for (const Part& part : line) {
      if (is_list(part.slot)) {
        if (read_list(part.slot == Slot::moves ? format_.moves : format_.positions, rest) || claims_.misprint)
          return;
        continue;
      }
      Values values;
      if (!take({&part, 1}, rest, values, rules_.leeway())) return refuse_line(line);
      if (part.slot == Slot::text) continue;
      if (!depends_on_path(part) && values[part.slot] != known_[part.slot]) return refuse_line(line);
      if (depends_on_path(part)) claims_.numbers.push_back({&part, values[part.slot], lines_.number()});
    }
    if (!rest.empty())
      return is_list(line.empty() ? Slot::text : line.back().slot) ? refuse(list_rule_) : refuse_line(line);
    lines_.advance();
  }

  // Returns whether the list has lines of its own, and has taken them.
  bool read_list(const ListFormat& list, std::string_view& rest) {
    const bool is_compared = is_exact(rules_.accept) || format_.shows(Slot::grid) ||
                             (format_.shows(Slot::positions) && format_.shows(Slot::moves));
    const bool has_start = !claims_.walks.empty() && claims_.walks.front().steps() >= 0;
    ListReader reader(moves_, list, rules_, is_compared,
                      has_start ? std::optional(claims_.walks.front().route().start) : std::nullopt);
    const bool is_list_of_lines = list.between == "\n";
    if (is_list_of_lines) {
      const std::size_t column = lines_.line().size() - rest.size();
      const bool has_any = reader.read_lines(lines_, column, [&] { return is_over(); });
      if (!has_any && column > 0 && column == lines_.line().size()) lines_.advance();
      rest = lines_.line();
    } else {
      reader.read_run(rest, lines_.number());
    }
    reader.finish();
    list_end_ = lines_.number();
    list_rule_ = reader.rule_for(rest);
    list_has_arrived_ = reader.walk().has_arrived();
    if (const std::string rule = reader.unfinished_rule(); !rule.empty())
      claims_.misprint = {Fault::bad_format, rule};
    if (lists_are_ambiguous(*moves_.maze().kind)) claims_.lists.push_back(reader.steps());
    claims_.walks.push_back(std::move(reader.walk()));
    return is_list_of_lines;
  }

  // Whether this line is for what follows a list, though it may look like an item too.
  bool is_over() const {
    if (next_line_ == nullptr) return !is_last_;
    std::string_view rest = lines_.line();
    Values values;
    const std::span<const Part> start = before_any_list(*next_line_);
    return take(start, rest, values, rules_.leeway()) && (rest.empty() || start.size() < next_line_->size());
  }

  void refuse_line(const Pattern& line) {
    if (lines_.number() == list_end_ && !list_has_arrived_ && !lines_.have_ended()) return refuse(list_rule_);
    const bool is_known = std::ranges::none_of(line, depends_on_path);
    refuse(line.empty() ? "a blank line should come next"
                        : formatted("{} \"{}\"", is_known ? "the line should be" : "the line should be like",
                                    printable(is_known ? filled(line, known_) : outline_of(line))));
  }

  void refuse(std::string_view rule) {
    claims_.misprint = {Fault::bad_format, sight_of(lines_), lines_.number()};
    claims_.rule = rule;
  }

  const Moves& moves_;
  const OutputFormat& format_;
  Rules rules_;
  bool is_last_;
  OutputLines& lines_;
  Values known_;
  Claims claims_;
  const Pattern* next_line_ = nullptr;
  int list_end_ = 0;  // The line at which the last list stopped, and what it would have taken there.
  std::string list_rule_;
  bool list_has_arrived_ = false;
};

}  // namespace

Claims read_claims(const Moves& moves, Rules rules, int number, bool is_last, OutputLines& lines) {
  return AnswerReader(moves, rules, number, is_last, lines).read();
}

std::optional<Misstep> difference_from(std::string_view wanted, OutputLines& lines, Rules rules, Fault fault,
                                       bool then_end) {
  const auto differs = [&](std::string_view rule) {
    return Misstep{fault, formatted("{}, but {}", sight_of(lines), rule), lines.number()};
  };
  for (; !wanted.empty(); lines.advance()) {
    const std::string line = std::string(trim_end(take_line(wanted))) + '\n';
    if (!lines.continue_with(line, rules.leeway()))
      return differs(line == "\n" ? "a blank line should come next"
                                  : "the line should be " + excerpt(trim_end(line)));
  }
  if (!then_end || lines.have_ended()) return std::nullopt;
  while (lines.line().empty()) lines.advance();
  return differs("the answer should have ended");
}

}  // namespace mazegrade
