// How a language writes the small expressions that go into its templates.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "assignment/direction.hpp"

namespace mazegrade {

// A part of a printed line: fixed text, or an expression that gives a number or a string.
struct TextPiece {
  enum class Type { fixed, number, string };
  Type type = Type::fixed;
  std::string text{};
};

// In each pattern, {} stands for the operand.
struct Syntax {
  std::string_view language;
  std::string_view either = " || ";
  std::string_view both = " && ";
  std::string_view direction_pattern = "Direction.{}";
  std::string_view position_pattern;
  std::string_view number_field;
  std::string_view letter_field;
  std::string_view is_word = "cell == {}";
  bool has_letters = true;  // A type for one character.
  bool has_capital_constants = true;
  bool has_camel_case = false;
  bool is_ascii = false;
  std::string (*text_of)(const Syntax&, const std::vector<TextPiece>&) = nullptr;

  // These take a name in lower case, with _ or - between its words.
  std::string name(std::string_view words) const;
  std::string constant(std::string_view words) const;

  std::string direction(Direction way) const;
  std::string string(std::string_view text) const;
  std::string letter(char text) const;
};

const Syntax& syntax_of(std::string_view language);

std::string with_operand(std::string_view pattern, std::string_view operand);

// "row + 1", "row - 1" or "row".
std::string with_offset(const std::string& number, int offset);

}  // namespace mazegrade
