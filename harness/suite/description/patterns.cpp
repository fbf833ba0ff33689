#include <algorithm>
#include <cctype>

#include "suite/description/sections.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr int largest_offset = 1000;

void add_text(Pattern& pattern, char letter) {
  if (pattern.empty() || pattern.back().slot != Slot::text) pattern.emplace_back();
  pattern.back().text += letter;
}

void check_boundaries(const Field& field, const Pattern& pattern) {
  const auto runs_on = [](const Part& one, const Part& next) {
    return is_number(one.slot) &&
           (is_number(next.slot) || std::isdigit(static_cast<unsigned char>(next.text.c_str()[0])) != 0);
  };
  const auto first = std::ranges::adjacent_find(pattern, runs_on);
  if (first == pattern.end()) return;
  field.refuse(
      formatted("this cannot be read back, since nothing shows where {{{}}} ends", name_of(first->slot)),
      "put a blank or a comma after it");
}

}  // namespace

Part PatternReader::field_part(const Field& field, std::string_view inside, const Slots& allowed) const {
  const std::size_t sign = std::min(inside.find_first_of("+-"), inside.size());
  const std::optional<Slot> slot = named<Slot>(lower_case(trim(inside.substr(0, sign))));
  if (!slot || std::ranges::count(allowed, *slot) == 0) {
    std::vector<std::string> known;
    for (const Slot one : allowed) known.push_back(formatted("{{{}}}", name_of(one)));
    field.refuse(formatted("there is no field {{{}}} here", inside.substr(0, 40)),
                 (known.empty() ? "this line has no fields" : "the fields here are " + join(known, ", ")) +
                     "; write {{ and }} for braces themselves");
  }
  Part part{.slot = *slot, .offset = is_coordinate(*slot) ? count_from_ : 0};
  if (sign < inside.size()) {
    const std::optional<int> offset = number_in<int>(trim(inside.substr(sign + 1)));
    if (!is_number(*slot) || !offset || *offset < 0 || *offset > largest_offset)
      field.refuse(formatted("{{{}}} cannot be worked out", inside.substr(0, 40)),
                   "only a small whole number can be added to a number, as in {steps+1}");
    part.offset += inside[sign] == '+' ? *offset : -*offset;
  }
  if (*slot == Slot::move || *slot == Slot::next_move) part.words.assign(moves_.begin(), moves_.end());
  if (*slot == Slot::cell)
    part.words.assign(assignment_.input.grid.texts.begin(), assignment_.input.grid.texts.end());
  for (char code = 0; *slot == Slot::tile && code <= '~'; ++code)
    part.words.emplace_back(code > ' ' ? 1 : 0, code);
  return part;
}

Pattern PatternReader::parse(const Field& field, std::string_view text, const Slots& allowed) const {
  if (contains(text, "\n")) field.refuse("this must be one line", "remove the line break");
  Pattern pattern;
  while (!text.empty()) {
    const bool is_doubled = text.starts_with("{{") || text.starts_with("}}");
    if (text.front() != '{' || is_doubled) {
      add_text(pattern, text.front());
      text.remove_prefix(is_doubled ? 2 : 1);
      continue;
    }
    const std::size_t end = text.find('}');
    if (end == std::string_view::npos)
      field.refuse("a { here is never closed", "close it, or write {{ for a brace itself");
    pattern.push_back(field_part(field, text.substr(1, end - 1), allowed));
    text.remove_prefix(end + 1);
  }
  check_boundaries(field, pattern);
  return pattern;
}

Patterns PatternReader::lines(const Field& owner, std::string_view key, const Slots& allowed) const {
  Patterns patterns;
  const std::optional<Field> field = owner.find(key);
  if (!field || field->node().type == YamlNode::Type::nothing) return patterns;
  for (const Field& item : field->one_or_list()) {
    const std::string text = item.exact_text();
    for (const std::string_view line : text.empty() ? std::vector<std::string_view>(1) : lines_of(text))
      patterns.push_back(parse(item, trim_end(line), allowed));
  }
  return patterns;
}

void check_position(const Field& field, const std::function<bool(Slot)>& has, Slot row, bool has_levels) {
  const auto slot = [&](int number) { return static_cast<Slot>(static_cast<int>(row) + number); };
  if (!has(slot(0)) && !has(slot(1)) && !has(slot(2))) return;
  for (const int number : {0, 1, 2}) {
    const bool is_needed = number < 2 || has_levels;
    if (has(slot(number)) == is_needed) continue;
    if (is_needed)
      field.refuse(formatted("a position cannot be read back without {{{}}}", name_of(slot(number))),
                   "add that field");
    field.refuse(formatted("there is {{{}}}, but the mazes have no levels", name_of(slot(number))),
                 "remove it, or give {levels} in the input's header");
  }
}

Field nearest(const Field& root, std::string_view section, std::string_view key) {
  const Field part = root.find(section).value_or(root);
  return key.empty() ? part : part.find(key).value_or(part);
}

std::optional<Direction> direction_named(std::string_view name) {
  const auto letters = [](std::string_view text) {
    std::string word = lower_case(text);
    std::erase_if(word, [](char letter) { return letter < 'a' || letter > 'z'; });
    return word;
  };
  for (std::size_t number = 0; number < names<Direction>.size(); ++number) {
    const auto way = static_cast<Direction>(number);
    if (letters(name) == letters(name_of(way)) || letters(name) == letters(compass_names[way])) return way;
  }
  return std::nullopt;
}

Direction direction_in(const Field& field) {
  if (const std::optional<Direction> way = direction_named(field.node().text)) return *way;
  field.refuse_value("one of " + join({names<Direction>.begin(), names<Direction>.end()}, ", "));
}

char cell_named(const Field& field, std::string_view text, const Assignment& assignment) {
  for (const char code : assignment.movement.legend) {
    if (assignment.input.grid.texts[code] == text) return code;
  }
  field.refuse(formatted("{} is not one of the `cells`", excerpt(text)),
               "name a cell as it is written there");
}

}  // namespace mazegrade
