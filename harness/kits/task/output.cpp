// The form of an answer.
#include <algorithm>

#include "kits/task/markdown.hpp"
#include "kits/task/sections.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using markdown::code;
using markdown::form_of;
using markdown::listed;

std::string instruction(std::string_view when, const Patterns& lines, int status = 0) {
  const std::string exit = status == 0 ? "" : formatted("exit with status {}, and ", status);
  if (lines.empty()) return formatted("{}, {}print nothing.\n\n", when, exit);
  if (lines == Patterns(1)) return formatted("{}, {}print a blank line.\n\n", when, exit);
  return formatted("{}, {}print:\n\n{}", when, exit, markdown::block_of(lines));
}

std::string on_spacing_of(const ListFormat& list, std::string_view items) {
  const char* order = list.is_backwards ? "from the goal back to the start" : "from the start to the goal";
  return formatted("The {} are listed {}, {}.", items, order,
                   list.between == "\n"   ? "one a line"
                   : list.between.empty() ? "with nothing between them"
                                          : formatted("with {} between each two", code(list.between)));
}

std::string on_end(const std::optional<Pattern>& form, std::string_view end) {
  if (!form) return "";
  return form->empty() ? formatted("The {} is left out.", end)
                       : formatted("The {} is written {}.", end, code(form_of(*form)));
}

std::string on_positions(const ListFormat& list) {
  std::vector<std::string> forms;
  for (const Pattern& item : list.item) forms.push_back(code(form_of(item)));
  return markdown::paragraph({on_spacing_of(list, "positions"),
                              formatted("Each is written {}.", listed(forms, "or")),
                              on_end(list.first, "start"), on_end(list.last, "goal"),
                              list.first || list.last ? "" : "Both ends are included."});
}

template <class Texts>
std::string by_direction(const Texts& texts, const Movement& rules) {
  std::vector<std::string> pairs;
  for (const Direction way : rules.directions) {
    pairs.push_back(formatted("{} for {}{}", code(texts.data()[static_cast<std::size_t>(way)]),
                              way >= Direction::next_level ? "going " : "", compass_names[way]));
  }
  return listed(pairs, "and");
}

std::string on_directions(const Patterns& lines, const Movement& rules) {
  for (const Pattern& line : lines) {
    const auto part = std::ranges::find_if(
        line, [](const Part& one) { return one.slot == Slot::move || one.slot == Slot::next_move; });
    if (part != line.end()) return formatted("A direction is {}.\n\n", by_direction(part->words, rules));
  }
  return "";
}

std::string on_marks(const Assignment& assignment) {
  const OutputFormat& format = assignment.output;
  const Movement& rules = assignment.movement;
  const std::string& last = format.marks[Direction::none];
  const bool has_one_mark =
      std::ranges::all_of(format.marks, [&](const std::string& mark) { return mark == last; });
  std::vector<std::string> kept;
  if (rules.start == Start::marked && !format.marks_start) kept.emplace_back("the start");
  if (rules.goal == Goal::marked && !format.marks_goal) kept.emplace_back("a goal");
  const bool marks_last = rules.goal != Goal::marked || format.marks_goal;
  return markdown::paragraph(
      {has_one_mark ? formatted("In the grid, each cell of the path becomes {}.", code(last))
                    : formatted("In the grid, each cell of the path shows how the walker leaves it: {}.",
                                by_direction(format.marks, rules)),
       has_one_mark || !marks_last ? ""
       : last.empty()              ? "The last cell stays as it was."
                                   : formatted("The last cell becomes {}.", code(last)),
       rules.slides ? "That goes for the cells that a slide passes too." : "",
       kept.empty() ? (has_one_mark ? "Both ends are marked." : "")
                    : formatted("But {} {} as in the input.", listed(kept, "and"),
                                kept.size() == 1 ? "stays" : "stay")});
}

std::string on_grid(const Assignment& assignment) {
  const GridFormat& grid = assignment.output.grid;
  const GridFormat& given = assignment.input.grid;
  std::vector<std::string> changes;
  for (const char cell : assignment.movement.legend) {
    if (grid.texts[cell] != given.texts[cell])
      changes.push_back(formatted("{} is printed as {}", code(given.texts[cell]), code(grid.texts[cell])));
  }
  if (grid.separator != given.separator)
    changes.push_back(
        formatted("{} stands between two cells", grid.separator.empty() ? "nothing" : code(grid.separator)));
  return (changes.empty() ? "" : formatted("Unlike in the input, {}.\n\n", listed(changes, "and"))) +
         (grid.level_header == given.level_header ? "" : instruction("Above each level", grid.level_header)) +
         (grid.level_footer == given.level_footer ? "" : instruction("Below each level", grid.level_footer));
}

std::string on_malformed(const Assignment& assignment) {
  const OutputFormat& format = assignment.output;
  const Promises& promises = assignment.promises;
  const auto fault_of = [&](Flaw flaw) -> std::string {
    switch (flaw) {
      case Flaw::header: return "a line above or below the cells that does not fit, or a size below 1";
      case Flaw::cell: return "a character that is no cell";
      case Flaw::shape: return "a row of the wrong length, or too few or too many rows";
      case Flaw::start:
        return assignment.movement.start == Start::marked  ? "no start, or two"
               : assignment.movement.start == Start::given ? "a start outside the maze or on a wall"
                                                           : "";
      case Flaw::goal:
        if (assignment.movement.goal == Goal::given) return "a goal outside the maze or on a wall";
        if (assignment.movement.goal != Goal::marked || !promises.counts_goals ||
            promises.goals == Goals::any)
          return "";
        return promises.goals == Goals::one ? "no goal, or two" : "no goal";
      case Flaw::position:
        return assignment.input.has_grid() && assignment.input.grid.sides.line.empty()
                   ? ""
                   : "a listed cell that cannot be read, or that lies outside the maze";
    }
    return "";
  };
  std::vector<std::pair<Patterns, std::vector<std::string>>> answers;
  for (const auto& [flaw, lines] : format.malformed) {
    if (fault_of(flaw).empty()) continue;
    if (answers.empty() || answers.back().first != lines) answers.push_back({lines, {}});
    answers.back().second.push_back(fault_of(flaw));
  }
  std::string text;
  for (const auto& [lines, faults] : answers)
    text += formatted("A maze is malformed if it has:\n\n- {}.\n\n", join(faults, ";\n- ")) +
            instruction("For such a maze", lines, format.malformed_status);
  return text;
}

}  // namespace

std::string output_section(const Assignment& assignment, Spacing spacing) {
  const OutputFormat& format = assignment.output;
  Patterns all = format.solved;
  const auto add = [&](const Patterns& more) { all.insert(all.end(), more.begin(), more.end()); };
  add(format.unsolved);
  std::string text = instruction("If there is a path", format.solved);
  if (format.shows(Slot::cost) && !assignment.has_costs())
    text += "The cost of a path is the number of its moves.\n\n";
  if (format.shows(Slot::positions)) {
    const ListFormat& list = format.positions;
    text += on_positions(list);
    add(list.item);
    add({list.first.value_or(Pattern()), list.last.value_or(Pattern())});
  }
  if (format.shows(Slot::moves)) text += on_spacing_of(format.moves, "moves") + "\n\n";
  text += on_directions(format.shows(Slot::moves) ? format.moves.item : all, assignment.movement);
  if (format.shows(Slot::grid)) text += on_marks(assignment);
  if (has_slot(all, Slot::grid) || has_slot(all, Slot::maze)) {
    text += on_grid(assignment);
    add(format.grid.level_header);
    add(format.grid.level_footer);
  }
  if (!assignment.promises.solvable)
    text += instruction("If there is no path", format.unsolved, format.unsolved_status);
  text += on_malformed(assignment);
  if (assignment.input.has_many) text += "Answer the mazes in the order in which they come.\n\n";
  if (!format.between.empty()) text += instruction("Between two answers", format.between);
  const bool has_statuses = format.unsolved_status != 0 || format.malformed_status != 0;
  return text + markdown::glossary_of(all) +
         markdown::paragraph({sentence_on(spacing), has_statuses ? "In all other cases, exit with status 0."
                                                                 : "Exit with status 0."});
}

std::string sentence_on(Spacing spacing) {
  return formatted(
      "Blanks at the end of a line, and blank lines at the end, never matter. {}\n"
      "What you print to standard error is no part of your answer.",
      spacing == Spacing::any ? "Nor does other spacing inside a line." : "Other spacing must be exact.");
}

}  // namespace mazegrade
