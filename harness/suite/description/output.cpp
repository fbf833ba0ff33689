// The form of an answer.
#include <algorithm>

#include "suite/description/keys.hpp"
#include "suite/description/sections.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using enum Slot;

constexpr std::uint64_t highest_status = 125;  // The shell keeps those above for itself.

class OutputReader {
 public:
  OutputReader(const Field& section, Assignment& assignment)
      : section_(section), assignment_(assignment), rules_(assignment.movement), format_(assignment.output) {}

  void read() {
    if (const auto first = section_.find("count_from"))
      format_.count_from = static_cast<int>(first->whole_number(0, 1));
    if (const auto field = section_.find("moves")) moves_ = by_direction(*field, false);
    const PatternReader patterns(assignment_, format_.count_from, moves_);
    PatternReader::Slots allowed{grid, maze, input, number, rows, columns, levels, reached};
    format_.unsolved = patterns.lines(section_, "unsolved", allowed);
    allowed.pop_back();
    allowed.insert(allowed.begin(), {cost, steps, positions, moves});
    allowed.insert(allowed.end(), {start_row, start_column, start_level, goal_row, goal_column, goal_level});
    format_.solved =
        section_.find("solved") ? patterns.lines(section_, "solved", allowed) : Patterns{{{positions}}};
    format_.between = patterns.lines(section_, "between", {});
    read_lists(patterns);
    read_grid(patterns);
    read_malformed(patterns);
    read_statuses();
    check_lines();
  }

 private:
  Field at(std::string_view key) const { return section_.find(key).value_or(section_); }

  // A walker that comes in at an edge may head any way.
  Directions ways() const { return rules_.ways() | (rules_.start == Start::edges ? all_orthogonal : 0); }

  ByDirection<std::string> by_direction(const Field& field, bool takes_goal) const {
    ByDirection<std::string> texts{};
    for (const Field& member : field.members("up: U")) {
      const std::optional<Direction> way =
          takes_goal && member.node().key == "goal" ? Direction::none : direction_named(member.node().key);
      if (!way)
        member.refuse(formatted("{} is no direction", excerpt(member.node().key)),
                      "the directions are " + join({names<Direction>.begin(), names<Direction>.end()}, ", "));
      texts[*way] = member.text();
    }
    for (std::size_t number = 0; number < names<Direction>.size(); ++number) {
      const auto way = static_cast<Direction>(number);
      if (is_among(way, ways()) && texts[way].empty())
        field.refuse(formatted("there is no text for the direction {}", name_of(way)),
                     formatted("add \"{}: ...\"", name_of(way)));
    }
    return texts;
  }

  std::string between(std::string_view key, std::string usual) const {
    const auto field = section_.find(key);
    std::string text = field ? field->exact_text() : std::move(usual);
    if (text != "\n" && contains(text, "\n"))
      at(key).refuse_value("\"\\n\" alone, or text with no line break");
    return text;
  }

  Pattern item(const Field& field, const PatternReader& patterns, const PatternReader::Slots& allowed) const {
    Pattern pattern = patterns.pattern(field, allowed);
    const auto has = [&](Slot slot) { return has_slot(pattern, slot); };
    check_position(field, has, row, assignment_.input.gives(levels));
    if ((has(move) || has(next_move)) && !section_.find("moves")) refuse_for_moves(field);
    if (has(index) && !has(row) && rules_.start == Start::edges)
      field.refuse("a position off the board has no {index}", "write {row} and {column}");
    return pattern;
  }

  [[noreturn]] static void refuse_for_moves(const Field& field) {
    field.refuse("the directions have no text",
                 "add `moves` to the output, as in \"moves: {up: U, right: R, down: D, left: L}\"");
  }

  void read_lists(const PatternReader& patterns) {
    ListFormat& list = format_.positions;
    if (const auto position = section_.find("position")) {
      for (const Field& spelling : position->one_or_list()) {
        const Pattern& pattern = list.item.emplace_back(
            item(spelling, patterns, {row, column, level, index, step, move, next_move}));
        if (std::ranges::none_of(std::array{row, index, move, next_move},
                                 [&](Slot slot) { return has_slot(pattern, slot); }))
          spelling.refuse("this cannot be read back, since it names no place", "give it {row} and {column}");
      }
    }
    if (list.item.empty())
      list.item = {patterns.parse(
          section_, assignment_.input.gives(levels) ? "({level}, {row}, {column})" : "({row}, {column})",
          {row, column, level})};
    // Nothing leads to the first position, or on from the last.
    if (has_slot(list.item, move)) list.first.emplace();
    if (has_slot(list.item, next_move)) list.last.emplace();
    if (const auto first = section_.find("first_position"))
      list.first = item(*first, patterns, {row, column, level, index, step});
    if (const auto last = section_.find("last_position"))
      list.last = item(*last, patterns, {row, column, level, index, step});
    list.between = between("between_positions", "\n");
    if (const auto backwards = section_.find("backwards")) list.is_backwards = backwards->flag();
    format_.moves = {{patterns.parse(section_, "{move}", {move})},
                     Pattern(),
                     std::nullopt,
                     between("between_moves", ""),
                     list.is_backwards};

    if (format_.shows(moves) && !section_.find("moves")) refuse_for_moves(at("solved"));
    for (const std::string& text : moves_) {
      const bool runs_on = format_.shows(moves) && format_.moves.between.empty();
      const auto is_like = [&](const std::string& other) {
        return &other != &text && (runs_on ? other.starts_with(text) : other == text);
      };
      if (!text.empty() && std::ranges::any_of(moves_, is_like))
        at("moves").refuse(formatted("the moves cannot be read back, since two start with {}", excerpt(text)),
                           "give each a text of its own, or keep them apart with `between_moves`");
    }
  }

  void read_grid(const PatternReader& patterns) {
    GridFormat& drawing = format_.grid = assignment_.input.grid;
    if (drawing.sides.style == SideFormat::Style::listed) drawing.sides = {};
    if (const auto separator = section_.find("separator")) drawing.separator = separator->exact_text();
    if (section_.find("level_header"))
      drawing.level_header = patterns.lines(section_, "level_header", {level});
    if (section_.find("level_footer"))
      drawing.level_footer = patterns.lines(section_, "level_footer", {level});
    if (const auto cells = section_.find("cells")) {
      for (const Field& member : cells->members("\"#\": X")) {
        if (member.exact_text().empty() || contains(member.exact_text(), "\n"))
          member.refuse_value("the text that stands for this cell");
        drawing.texts[cell_named(member, member.node().key, assignment_)] = member.exact_text();
      }
    }
    if (const auto over = section_.find("mark_over")) {
      for (const Field& end : over->one_or_list()) {
        if (end.text() != "start" && end.text() != "goal") end.refuse_value("start, goal, or both in a list");
        (end.text() == "start" ? format_.marks_start : format_.marks_goal) = true;
      }
    }
    const auto mark = section_.find("mark");
    if (!mark && format_.shows(grid))
      at("solved").refuse("the grid cannot show a path without a mark",
                          "add `mark` to the output, as in \"mark: '*'\"");
    if (mark) read_marks(*mark);
  }

  void read_marks(const Field& mark) {
    if (mark.is_map()) {
      format_.marks = by_direction(mark, true);
      if (rules_.has_state() || rules_.slides || (rules_.has_portals() && rules_.portals == Portals::at_once))
        mark.refuse("a path may cross a cell twice under these rules, in two directions",
                    "give one mark for all");
    } else {
      format_.marks.fill(mark.exact_text());
      if (mark.exact_text().empty() || contains(mark.exact_text(), "\n"))
        mark.refuse_value("one character, in quotes");
    }
    for (const char code : rules_.legend) {
      if (std::ranges::count(format_.marks, format_.grid.texts[code]) == 0) continue;
      mark.refuse(formatted("the path cannot be read back, since {} is also a cell",
                            excerpt(format_.grid.texts[code])),
                  "choose another mark");
    }
  }

  void read_malformed(const PatternReader& patterns) {
    const auto field = section_.find("malformed");
    if (!field) return;
    if (assignment_.input.has_many)
      field->refuse("among many mazes, nothing shows where a malformed one ends",
                    "remove `malformed`, or `many`");
    if (field->is_map()) field->expect_keys("`malformed`", names<Flaw>);
    for (const char* name : names<Flaw>) {
      if (field->is_map() && !field->find(name)) continue;
      const Flaw flaw = named<Flaw>(name).value();
      format_.malformed[flaw] =
          field->is_map() ? patterns.lines(*field, name, {}) : patterns.lines(section_, "malformed", {});
      // With one answer for all, only what any reader of a maze must notice is tried.
      if (field->is_map() || flaw == Flaw::cell || flaw == Flaw::start || flaw == Flaw::goal)
        format_.flaws_to_try.push_back(flaw);
    }
  }

  void read_statuses() {
    const auto status = section_.find("status");
    if (!status) return;
    status->expect_keys("`status`", status_keys);
    if (const auto unsolved = status->find("unsolved"))
      format_.unsolved_status = static_cast<int>(unsolved->whole_number(0, highest_status));
    if (const auto malformed = status->find("malformed"))
      format_.malformed_status = static_cast<int>(malformed->whole_number(0, highest_status));
    if (assignment_.input.has_many)
      status->refuse("one exit status cannot speak for many mazes", "remove `status`");
    if (format_.malformed_status != 0 && format_.malformed.empty())
      status->refuse("the output has no `malformed`", "add it; [] stands for printing nothing");
  }

  void check_lists(const Patterns& lines, std::string_view key) const {
    std::vector<Slot> seen;
    for (const Pattern& line : lines) {
      for (const Part& part : line) {
        if (!is_list(part.slot)) continue;
        const std::string name = formatted("{{{}}}", name_of(part.slot));
        if (std::ranges::count(seen, part.slot) > 0) at(key).refuse(name + " stands twice", "remove one");
        seen.push_back(part.slot);
        if (has_own_lines(part.slot) && line.size() > 1)
          at(key).refuse(name + " is many lines, and shares none", "give it a line of its own");
        if (const InputFormat& given = assignment_.input;
            part.slot == input && (given.has_many || given.has_arguments || !given.comment.empty()))
          at(key).refuse("{input} cannot go with `many`, `arguments` or `comment`",
                         "write the lines out, with {maze} for the cells");
        if (!has_own_lines(part.slot) &&
            (part.slot == moves ? format_.moves : format_.positions).between == "\n" && &part != &line.back())
          at(key).refuse(
              name + " is many lines, so nothing can follow it on one",
              formatted("move the rest to the next line, or set `between_{}`", name_of(part.slot)));
      }
    }
  }

  void check_lines() const {
    check_lists(format_.solved, "solved");
    check_lists(format_.unsolved, "unsolved");
    if (format_.solved.empty() && format_.unsolved.empty() && format_.unsolved_status == 0)
      at("solved").refuse("the answer is nothing, with a path or without", "give `solved` a line");
    if (format_.solved == format_.unsolved && !format_.shows(grid) && format_.unsolved_status == 0)
      at("unsolved").refuse("the answer is the same with a path and without", "change one of the two");
    if (format_.may_show(reached) && (rules_.has_state() || rules_.start == Start::edges))
      at("unsolved")
          .refuse("searches differ in what they count under a heading, keys, `breaks` or `start: edges`",
                  "remove {reached}, or have the suite name a `solution` of your own");
    const bool names_start =
        format_.shows(start_row) || format_.shows(start_column) || format_.shows(start_level);
    const bool names_goal =
        format_.shows(goal_row) || format_.shows(goal_column) || format_.shows(goal_level);
    const bool has_one_goal = !assignment_.may_have_many_goals() &&
                              (rules_.goal != Goal::marked || assignment_.promises.counts_goals);
    if (!format_.shows_path() &&
        ((names_start && rules_.start == Start::edges) || (names_goal && !has_one_goal)))
      at("solved").refuse("best paths may differ in their ends, so an end alone cannot be checked",
                          "have the answer show its path, or promise \"goals: one\" under `mazes`");
  }

  Field section_;
  Assignment& assignment_;
  const Movement& rules_;
  OutputFormat& format_;
  ByDirection<std::string> moves_{};
};

}  // namespace

void read_output_format(const Field& root, Assignment& assignment) {
  const YamlNode nothing{.line = root.node().line};
  const Field section = root.find("output").value_or(Field(nothing, root.file()));
  section.expect_keys("`output`", output_keys);
  OutputReader(section, assignment).read();
}

}  // namespace mazegrade
