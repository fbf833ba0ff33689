// What the templates of every language know of an assignment.
#pragma once

#include <algorithm>

#include "assignment/assignment.hpp"
#include "course/code/syntax.hpp"
#include "course/code/template.hpp"

namespace mazegrade {

// Writes an assignment's cells and positions in one language.
struct CodeWriter {
  const Assignment& assignment;
  const Syntax& syntax;

  // Whether a cell is a string, and not a character.
  bool has_words() const;
  bool has_levels() const { return assignment.input.gives(Slot::levels); }

  std::string cell(char code) const;
  std::string cells(std::string_view codes) const;

  // Whether the variable `cell` is one of them.
  std::string test_for(std::string_view codes) const;

  std::string position(const std::string& level, const std::string& row, const std::string& column) const;

  // A `test` for each `value` that cells have. value_of(code) is empty for a cell that needs none.
  template <class Value>
  std::vector<View> table(const Value& value_of) const {
    std::vector<std::pair<std::string, std::string>> groups;
    for (const char code : assignment.movement.legend) {
      const std::string value = value_of(code);
      const auto group = std::ranges::find_if(groups, [&](const auto& one) { return one.first == value; });
      if (group != groups.end()) group->second += code;
      if (group == groups.end() && !value.empty()) groups.emplace_back(value, std::string(1, code));
    }
    std::vector<View> rows;
    rows.reserve(groups.size());
    for (const auto& [value, codes] : groups) rows.push_back({{"test", test_for(codes)}, {"value", value}});
    return rows;
  }
};

// Whether the answer needs a path's directions, and its cost.
bool prints_directions(const Assignment& assignment);
bool prints_weighed_cost(const Assignment& assignment);

View rules_view(const CodeWriter& writer);
View input_view(const CodeWriter& writer);
View output_view(const CodeWriter& writer);

}  // namespace mazegrade
