#include "kits/task/markdown.hpp"

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade::markdown {
namespace {

constexpr std::array meanings{"the row",
                              "the column",
                              "the level",
                              "the other cell's row",
                              "the other cell's column",
                              "the other cell's level",
                              "the start's row",
                              "the start's column",
                              "the start's level",
                              "the goal's row",
                              "the goal's column",
                              "the goal's level",
                              "the cell's number, row by row",
                              "the other cell's number, row by row",
                              "the number of rows",
                              "the number of columns",
                              "the number of levels",
                              "the number of rows, and of columns too",
                              "the number of lines in the list",
                              "the number of kinds of tile",
                              "the number of mazes",
                              "the maze's number in the input, from 1",
                              "the position's number in the list, from 1",
                              "the number of moves",
                              "the cost",
                              "the number of cells that a walker can get to, the start included",
                              "the cell, as in the table above",
                              "a tile's character; there is one such line for each kind of tile",
                              "the direction that led here",
                              "the direction that leads on",
                              "each place where the walker stands",
                              "the direction of each move",
                              "the maze, drawn again",
                              "the maze, drawn again with no path in it",
                              "the lines of the input, as they were read",
                              "any number of comment lines, perhaps none"};
static_assert(meanings.size() == names<Slot>.size());

std::string fence_for(std::string_view text, std::size_t least) {
  std::string fence(least, '`');
  while (contains(text, fence)) fence += '`';
  return fence;
}

std::string field_of(const Part& part) {
  const bool shows_offset = part.offset != 0 && !is_coordinate(part.slot);
  return formatted("<{}{}>", name_of(part.slot), shows_offset ? formatted("{:+}", part.offset) : "");
}

std::string meaning_of(const Part& part) {
  std::string meaning = meanings.at(static_cast<std::size_t>(part.slot));
  if (is_coordinate(part.slot)) return formatted("{}, counted from {}", meaning, part.offset);
  if (part.offset == 0) return meaning;
  return formatted("{}, {} {}", meaning, part.offset > 0 ? "plus" : "less", std::abs(part.offset));
}

}  // namespace

std::string code(std::string_view text) {
  if (text == " ") return "a blank";
  // Markdown takes one blank off each end, if both have one.
  const bool is_padded = contains(text, "`") || (text.starts_with(' ') && text.ends_with(' '));
  return formatted("{0}{1}{2}{1}{0}", fence_for(text, 1), is_padded ? " " : "", text);
}

std::string block(std::string_view lines) {
  return formatted("{0}\n{1}{2}{0}\n\n", fence_for(lines, 3), lines, lines.ends_with('\n') ? "" : "\n");
}

std::string row(std::string_view first, std::string_view second) {
  return formatted("| {} | {} |\n", replace_all(first, "|", "\\|"), replace_all(second, "|", "\\|"));
}

std::string listed(std::vector<std::string> items, std::string_view last_word) {
  if (items.size() < 2) return join(items, "");
  const std::string last = items.back();
  items.pop_back();
  return formatted("{} {} {}", join(items, ", "), last_word, last);
}

std::string paragraph(const std::vector<std::string>& sentences) {
  std::string text;
  for (const std::string& sentence : sentences) text += sentence.empty() ? "" : sentence + '\n';
  return text.empty() ? "" : text + '\n';
}

std::string form_of(const Pattern& line) {
  std::string text;
  for (const Part& part : line) text += part.slot == Slot::text ? part.text : field_of(part);
  return text;
}

std::string block_of(const Patterns& lines) {
  std::string text;
  for (const Pattern& line : lines) text += form_of(line) + '\n';
  return block(text);
}

std::string glossary_of(const Patterns& lines) {
  std::string rows;
  for (const Pattern& line : lines) {
    for (const Part& part : line) {
      const std::string entry = part.slot == Slot::text ? "" : row(code(field_of(part)), meaning_of(part));
      if (!contains(rows, entry)) rows += entry;
    }
  }
  return rows.empty() ? "" : "| Field | Stands for |\n|---|---|\n" + rows + '\n';
}

}  // namespace mazegrade::markdown
