#include "maze/text/read.hpp"

#include "maze/moves.hpp"
#include "maze/text/read_grid.hpp"

namespace mazegrade {
namespace {

constexpr long long max_tile_cost = 1'000'000;

bool starts_with_text(const Pattern& pattern) {
  return !pattern.empty() && pattern.front().slot == Slot::text;
}

// Reads the lines that patterns describe, and keeps their fields.
class LineReader {
 public:
  LineReader(const Kind& kind, MazeLines& lines) : kind_(kind), format_(kind->input), lines_(lines) {}

  // Lines that start with words of their own may come in any order.
  void read_lines(const std::vector<Spellings>& all) {
    std::vector<const Spellings*> wanted;
    for (const Spellings& line : all) {
      if (line.front().empty() || !is_skipped(line.front())) wanted.push_back(&line);
    }
    while (!wanted.empty()) {
      if (wanted.front()->front().empty()) {
        take_blank_line();
        wanted.erase(wanted.begin());
        continue;
      }
      if (has_slot(*wanted.front(), Slot::tile)) {
        read_tiles(*wanted.front());
        wanted.erase(wanted.begin());
        continue;
      }
      const auto found = std::ranges::find_if(wanted, [&](const Spellings* line) {
        return (line == wanted.front() || starts_with_text(line->front())) && take_line(*line);
      });
      if (found == wanted.end()) refuse_for_want_of(wanted.front()->front(), Flaw::header);
      wanted.erase(found);
    }
  }

  void read_lines(const Patterns& all) {
    for (const Pattern& line : all) {
      if (line.empty()) take_blank_line();
      if (!is_skipped(line) && !take_line({line})) refuse_for_want_of(line, Flaw::header);
    }
  }

  // Whether `all` begin here.
  bool comes_next(const Patterns& all) {
    const auto first = std::ranges::find_if_not(all, [&](const Pattern& line) { return is_skipped(line); });
    Values scratch;
    return first != all.end() && matches(*first, lines_.past_blanks().line(), scratch, Leeway::typing);
  }

  long long value(Slot slot) const { return values_[slot]; }

 protected:
  // Blank lines and comments never matter.
  bool is_skipped(const Pattern& line) const {
    return line.empty() || has_slot(line, Slot::comments) ||
           (!format_.comment.empty() && line.front().text.starts_with(format_.comment));
  }

  // Where a blank is a cell, it would be taken for a row.
  void take_blank_line() {
    if (lines_.line().empty() && !lines_.at_end()) lines_.advance();
  }

  bool take_line(const Spellings& spellings) {
    lines_.skip_blanks();
    for (const Pattern& pattern : spellings) {
      Values read = values_;
      if (!matches(pattern, lines_.line(), read, Leeway::typing)) continue;
      values_ = read;
      for (const Part& part : pattern) check_field(part.slot);
      lines_.advance();
      return true;
    }
    return false;
  }

  void check_field(Slot slot) {
    if (slot == Slot::start_row) start_line_ = lines_.number();
    if (slot == Slot::goal_row) goal_line_ = lines_.number();
    if (slot < Slot::rows || slot > Slot::mazes) return;
    const bool is_side = slot <= Slot::size;
    if (values_[slot] < (is_side ? 1 : 0)) {
      lines_.refuse(Flaw::header,
                    formatted("{} is not a whole number from {} up", values_[slot], is_side ? 1 : 0),
                    formatted("give the maze's {}", name_of(slot)), lines_.line().size());
    }
    const auto side = [&](Slot one) { return static_cast<double>(std::max(values_[one], 1LL)); };
    lines_.check_size(side(Slot::rows) * side(Slot::columns) * side(Slot::levels) * side(Slot::size) *
                      side(Slot::size));
  }

  void read_tiles(const Spellings& line) {
    for (long long count = values_[Slot::tiles]; count > 0; --count) {
      const long long number = (lines_.skip_blanks(), lines_.number());
      if (!take_line(line)) refuse_for_want_of(line.front(), Flaw::header);
      const TileCost tile{static_cast<char>(values_[Slot::tile]), static_cast<int>(values_[Slot::cost])};
      if (values_[Slot::cost] < 0 || values_[Slot::cost] > max_tile_cost)
        lines_.refuse_at(number, Flaw::header, "this cost is out of range",
                         formatted("a cost is from 0 to {}", max_tile_cost));
      if (std::ranges::count(costs_, tile.code, &TileCost::code) > 0)
        lines_.refuse_at(number, Flaw::header, formatted("{} has a cost already", kind_->quoted(tile.code)),
                         "remove one of the two");
      costs_.push_back(tile);
    }
  }

  [[noreturn]] void refuse_for_want_of(const Pattern& pattern, Flaw flaw) const {
    std::size_t understood = 0;
    const auto try_out = [&](const Pattern& other) {
      std::string_view rest = lines_.line();
      Values scratch;
      take(other, rest, scratch, Leeway::typing);
      understood = std::max(understood, lines_.line().size() - rest.size());
    };
    try_out(format_.listed);
    for (const Spellings& line : format_.header) try_out(line.front());
    lines_.refuse(flaw,
                  lines_.at_end() ? "the maze ends too soon"
                                  : formatted("{} does not belong here", excerpt(trim(lines_.line()))),
                  formatted("a {} maze needs a line like \"{}\" here", kind_->name, outline_of(pattern)),
                  understood);
  }

  const Kind& kind_;
  const InputFormat& format_;
  MazeLines& lines_;
  Values values_;
  std::vector<TileCost> costs_;
  long long start_line_ = 0;
  long long goal_line_ = 0;
};

class MazeReader : LineReader {
 public:
  using LineReader::LineReader;

  Maze read() && {
    const long long first_line = lines_.number();
    read_lines(format_.header);
    const auto side = [&](Slot slot) {
      return static_cast<int>(std::max(values_[slot], values_[Slot::size]));
    };
    const Size size{side(Slot::rows), side(Slot::columns),
                    std::max(static_cast<int>(values_[Slot::levels]), 1)};
    maze_ = format_.has_grid() ? Maze{size, kind_} : filled_maze(kind_, size, format_.unlisted_cell);
    maze_.costs = costs_;
    for (int level = 0; level < size.levels && format_.has_grid(); ++level) {
      read_lines(format_.grid.level_header);
      read_level(maze_, lines_, row_lines_);
      read_lines(format_.grid.level_footer);
    }
    finish_sides(maze_);
    read_list(format_.listed, [&](bool has_cell) {
      maze_[place(Slot::row, Slot::index)] =
          has_cell ? static_cast<char>(values_[Slot::cell]) : format_.listed_cell;
    });
    read_list(format_.grid.sides.line, [&](bool) { add_wall(); });
    read_lines(format_.footer);
    maze_.start = values_.position(Slot::start_row);
    maze_.goal = values_.position(Slot::goal_row);
    if (const std::optional<Defect> defect = defect_of(maze_))
      lines_.refuse_at(line_of(*defect, first_line), defect->flaw, defect->cause, defect->help);
    check_states(maze_, lines_.place(first_line));
    return std::move(maze_);
  }

 private:
  // As many lines as the header counts, or else all up to whatever else may follow.
  template <class Add>
  void read_list(const Pattern& pattern, const Add& add) {
    if (pattern.empty()) return;
    const bool is_counted = format_.gives(Slot::count);
    const bool has_cell = has_slot(pattern, Slot::cell);
    goes_by_index_ = has_slot(pattern, Slot::index);
    for (long long left = values_[Slot::count]; !is_counted || left > 0; --left, lines_.advance()) {
      lines_.skip_blanks();
      if (matches(pattern, lines_.line(), values_, Leeway::typing)) {
        add(has_cell);
      } else if (!is_counted && (lines_.at_end() || format_.has_many || !format_.footer.empty())) {
        return;
      } else {
        refuse_for_want_of(pattern, Flaw::position);
      }
    }
  }

  Position place(Slot row, Slot index) const {
    const bool is_cell = values_[index] >= 0 && values_[index] < std::ssize(maze_.cells);
    const Position at = !goes_by_index_ ? values_.position(row)
                        : is_cell       ? maze_.position(values_[index])
                                        : Position{-1};
    if (maze_.contains(at)) return at;
    lines_.refuse(
        Flaw::position, "this position is outside the maze",
        formatted("the maze has {} and {}", count_of(maze_.rows, "row"), count_of(maze_.columns, "column")),
        lines_.line().size());
  }

  void add_wall() {
    const Position at = place(Slot::row, Slot::index);
    const Direction way = direction_between(at, place(Slot::other_row, Slot::other_index));
    if (!is_among(way, all_orthogonal))
      lines_.refuse(Flaw::position, "these two cells are not side by side",
                    "a wall stands between two neighbours");
    maze_.set_side(at, way, true);
  }

  long long line_of(const Defect& defect, long long first_line) const {
    if (defect.place && !row_lines_.empty()) return row_lines_[maze_.index(*defect.place) / maze_.columns];
    return std::max(first_line, defect.flaw == Flaw::start  ? start_line_
                                : defect.flaw == Flaw::goal ? goal_line_
                                                            : 0);
  }

  Maze maze_;
  std::vector<long long> row_lines_;
  bool goes_by_index_ = false;
};

void read_many(Input& input, MazeLines& lines) {
  const InputFormat& format = input.kind->input;
  LineReader frame(input.kind, lines);
  frame.read_lines(format.before);
  const bool is_counted = has_slot(format.before, Slot::mazes);
  const auto has_more = [&] {
    return is_counted ? std::ssize(input.mazes) < frame.value(Slot::mazes)
                      : !frame.comes_next(format.after) && !lines.past_blanks().at_end();
  };
  for (std::size_t cells = 0; has_more();) {
    if (!input.mazes.empty()) frame.read_lines(format.between);
    cells += input.mazes.emplace_back(MazeReader(input.kind, lines).read()).cells.size();
    lines.check_size(static_cast<double>(cells));
  }
  if (input.mazes.empty()) lines.refuse(Flaw::shape, "there is no maze", "add at least one");
  if (frame.comes_next(format.after)) frame.read_lines(format.after);
}

}  // namespace

std::string as_typed(std::string_view text) {
  std::string plain = with_plain_newlines(text);
  return plain.empty() || plain.ends_with('\n') ? plain : plain + '\n';
}

void check_states(const Maze& maze, std::string_view place) {
  if (Moves(maze).state_count() <= max_states) return;
  throw InputError(
      formatted("{}: the maze has more than the limit of {} states: its cells, times the headings, sets of "
                "keys and broken walls that a walker may have\n"
                "help: use a smaller maze, or fewer kinds of key in it",
                place, max_states));
}

Input read_input(const Kind& kind, std::string_view text, std::string_view file, int first_line) {
  MazeLines lines(*kind, text, file, first_line);
  if (text.find_first_not_of(kind->movement.legend.find(' ') == std::string::npos ? " \t\r\n" : "\r\n") ==
      std::string_view::npos)
    lines.refuse(Flaw::shape, "the maze is empty", "a maze has at least one cell");
  Input input;
  input.kind = kind;
  if (kind->input.has_many) {
    read_many(input, lines);
  } else {
    input.mazes.push_back(MazeReader(kind, lines).read());
  }
  const long long after_maze = lines.number();
  lines.skip_blanks();
  if (!lines.at_end() && lines.number() > after_maze && kind->input.header.empty())
    lines.refuse_at(after_maze, Flaw::shape, "there is a blank line inside the maze",
                    "remove it; a file or a case holds one maze");
  if (!lines.at_end())
    lines.refuse(Flaw::shape, formatted("{} comes after the end of the maze", excerpt(trim(lines.line()))),
                 "remove it, or correct the maze's size");
  // The clean form would have our comments, and the teacher's may be the point of the case.
  if (lines.has_comments()) input.text = as_typed(text);
  return input;
}

Input read_any_input(const Kind& kind, std::string_view text, std::string_view file, int first_line) try {
  return read_input(kind, text, file, first_line);
} catch (const BadMaze& bad) {
  const auto answer = kind->output.malformed.find(bad.flaw);
  if (answer == kind->output.malformed.end()) throw;
  Input input;
  input.kind = kind;
  input.text = as_typed(text);
  input.expected = lines_filled(answer->second, {});
  input.flaw = bad.flaw;
  return input;
}

}  // namespace mazegrade
