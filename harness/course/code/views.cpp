#include "course/code/views.hpp"

#include "support/text.hpp"

namespace mazegrade {

bool CodeWriter::has_words() const {
  return std::ranges::any_of(assignment.input.grid.texts,
                             [](const std::string& text) { return text.size() > 1; });
}

std::string CodeWriter::cell(char code) const {
  return has_words() ? syntax.string(assignment.input.grid.texts[code]) : syntax.letter(code);
}

std::string CodeWriter::cells(std::string_view codes) const {
  std::vector<std::string> literals;
  for (const char code : codes) literals.push_back(cell(code));
  return join(literals, ", ");
}

std::string CodeWriter::test_for(std::string_view codes) const {
  std::vector<std::string> tests;
  for (const char code : codes)
    tests.push_back(with_operand(has_words() ? syntax.is_word : "cell == {}", cell(code)));
  return join(tests, syntax.either);
}

std::string CodeWriter::position(const std::string& level, const std::string& row,
                                 const std::string& column) const {
  return with_operand(syntax.position_pattern, (has_levels() ? level + ", " : "") + row + ", " + column);
}

}  // namespace mazegrade
