// The form of the input, and what is promised of it.
#include "kits/task/markdown.hpp"
#include "kits/task/sections.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using markdown::code;
using markdown::form_of;

Pattern note(std::string_view words) { return {{.text = formatted("... {} ...", words)}}; }

void add_cells(Patterns& lines, const InputFormat& format) {
  const GridFormat& grid = format.grid;
  if (format.has_grid()) {
    lines.insert(lines.end(), grid.level_header.begin(), grid.level_header.end());
    lines.push_back(
        note(grid.sides.style == SideFormat::Style::drawn ? "the drawing" : "the grid, one row a line"));
    lines.insert(lines.end(), grid.level_footer.begin(), grid.level_footer.end());
  }
  if (!format.listed.empty())
    lines.insert(lines.end(), {format.listed, note("one such line for each listed cell")});
  if (!grid.sides.line.empty())
    lines.insert(lines.end(), {grid.sides.line, note("one such line for each wall between two cells")});
}

std::string on_sides(const SideFormat& sides) {
  if (sides.style == SideFormat::Style::drawn) {
    return formatted(
        "In the drawing, neighbours share a side, and a side with no wall is blank. A closed cell looks like "
        "this:\n\n{}",
        markdown::block(formatted("{0}{1}{0}\n{2}{3}{2}\n{0}{1}{0}\n", sides.corner, sides.across,
                                  sides.upright, std::string(sides.across.size(), ' '))));
  }
  if (sides.style != SideFormat::Style::bits) return "";
  std::vector<std::string> values;
  values.reserve(orthogonal.size());
  for (const Direction way : orthogonal)
    values.push_back(
        formatted("{} for {}", sides.bits.at(static_cast<std::size_t>(way)), compass_names[way]));
  return formatted("Each cell is the sum of its {}: {}.\n", sides.bits_are_open ? "openings" : "walls",
                   markdown::listed(values, "and"));
}

std::string on_cells(const Assignment& assignment) {
  const InputFormat& format = assignment.input;
  const GridFormat& grid = format.grid;
  const bool is_bits = grid.sides.style == SideFormat::Style::bits;
  const bool has_level_lines = !grid.level_header.empty() || !grid.level_footer.empty();
  return markdown::paragraph(
      {format.has_grid() && format.gives(Slot::levels)
           ? formatted("The grid comes once for each level, the first level first{}.",
                       has_level_lines ? ", and so do the lines that belong to it" : "")
           : "",
       format.has_grid() && !grid.separator.empty()
           ? formatted("Between two cells of a row stands {}.", code(grid.separator))
           : "",
       format.listed_cell != 0 ? formatted("A listed cell is {}.", code(grid.texts[format.listed_cell])) : "",
       format.listed.empty()
           ? ""
           : formatted("A cell that is not listed is {}.", code(grid.texts[format.unlisted_cell])),
       std::string(trim_end(on_sides(grid.sides))),
       !is_bits                 ? ""
       : grid.separator.empty() ? "The sum is one hexadecimal digit."
                                : "The sum is a decimal number.",
       format.comment.empty() ? ""
                              : formatted("A line that starts with {} is a comment, and is to be skipped.",
                                          code(format.comment)),
       format.has_last_newline ? "" : "The last line has no line break after it."});
}

std::string lines_after(std::string_view words, const Patterns& lines) {
  if (lines.empty()) return "";
  if (lines == Patterns(1)) return formatted("{} a blank line.\n\n", words);
  return formatted("{}:\n\n{}", words, markdown::block_of(lines));
}

std::string on_many(const InputFormat& format) {
  if (!format.has_many) return "";
  return formatted("One input holds one maze or more{}.\n\n",
                   format.before.empty() && format.after.empty() ? ", until it ends" : "") +
         lines_after("Before the first stands", format.before) +
         lines_after("Between each two stands", format.between) +
         lines_after("After the last stands", format.after);
}

std::string on_range(const Range& range, std::string_view noun) {
  if (range.least == range.most) return formatted("A maze has exactly {}.", count_of(range.most, noun));
  return range.most == far_away ? ""
                                : formatted("A maze has from {} to {} {}s.", range.least, range.most, noun);
}

std::string on_promises(const Assignment& assignment) {
  constexpr std::array goals{"A maze has exactly one goal.",
                             "A maze has one goal or more, and any of them will do.",
                             "A maze may have any number of goals, or none, and any of them will do."};
  const Promises& promises = assignment.promises;
  const bool states_goals =
      assignment.movement.goal == Goal::marked && (promises.counts_goals || promises.goals != Goals::one);
  return markdown::paragraph(
      {assignment.movement.start == Start::marked ? "A maze has exactly one start." : "",
       states_goals ? goals.at(static_cast<std::size_t>(promises.goals)) : "",
       assignment.movement.has_portals() ? "A maze has both ends of a portal, or neither." : "",
       on_range(promises.rows, "row"), on_range(promises.columns, "column"),
       on_range(promises.levels, "level"), promises.border ? "The outer cells are all walls." : "",
       promises.solvable ? "There is always a path." : "",
       promises.loops ? "" : "There is never more than one way between two cells."});
}

}  // namespace

std::string input_section(const Assignment& assignment) {
  const InputFormat& format = assignment.input;
  Patterns lines;
  std::vector<std::string> spellings;
  const auto add = [&](const std::vector<Spellings>& more) {
    for (const Spellings& line : more) {
      lines.push_back(line.front());
      for (auto other = line.begin() + 1; other != line.end(); ++other)
        spellings.push_back(
            formatted("{} may also be written {}.", code(form_of(line.front())), code(form_of(*other))));
    }
  };
  add(format.header);
  add_cells(lines, format);
  add(format.footer);

  Patterns all = format.before;
  all.insert(all.end(), lines.begin(), lines.end());
  std::string text;
  if (format.has_arguments) {
    text = formatted(
        "The program gets {} as arguments. In a file of your own for `./check --maze`, they are the first "
        "line.\n\n",
        code(form_of(lines.front())));
    lines.erase(lines.begin());
  }
  text += lines.size() == 1 && format.has_grid() && !assignment.has_sides()
              ? "A maze is a rectangle of cells, one row a line.\n\n"
              : "A maze is written like this:\n\n" + markdown::block_of(lines);
  return text + markdown::paragraph(spellings) + on_cells(assignment) + on_many(format) +
         markdown::glossary_of(all) + on_promises(assignment);
}

}  // namespace mazegrade
