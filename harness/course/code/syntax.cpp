#include "course/code/syntax.hpp"

#include <algorithm>
#include <cctype>

#include "course/code/course_names.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

char capital(char letter) { return static_cast<char>(std::toupper(static_cast<unsigned char>(letter))); }

// Only the escapes that all the languages share.
std::string escaped(std::string_view text, char quote) {
  std::string inside;
  for (const char letter : text) {
    if (letter == quote || letter == '\\') {
      inside += {'\\', letter};
    } else if (letter == '\n' || letter == '\t') {
      inside += letter == '\n' ? "\\n" : "\\t";
    } else if (std::iscntrl(static_cast<unsigned char>(letter)) != 0 ||
               (letter == '?' && inside.ends_with('?'))) {
      inside += formatted("\\{:03o}", static_cast<int>(letter));  // To C++, ?? may start a trigraph.
    } else {
      inside += letter;
    }
  }
  return inside;
}

// Before version 18, javac reads its sources in the encoding of the locale.
std::string in_ascii(const std::string& text) {
  std::string plain;
  for (const char16_t unit : fs::path(std::u8string(text.begin(), text.end())).u16string())
    plain += unit < 128 ? std::string(1, static_cast<char>(unit)) : formatted("\\u{:04x}", int{unit});
  return plain;
}

template <class Write>
std::string sum_of(const Syntax& syntax, const std::vector<TextPiece>& pieces, const Write& number_text) {
  std::vector<std::string> terms;
  terms.reserve(pieces.size());
  for (const auto& [type, text] : pieces) {
    terms.push_back(type == TextPiece::Type::fixed    ? syntax.string(text)
                    : type == TextPiece::Type::number ? number_text(text, terms.empty())
                                                      : text);
  }
  return terms.empty() ? syntax.string("") : join(terms, " + ");
}

std::string cpp_text(const Syntax& syntax, const std::vector<TextPiece>& pieces) {
  return sum_of(syntax, pieces,
                [](const std::string& number, bool) { return "std::to_string(" + number + ')'; });
}

std::string java_text(const Syntax& syntax, const std::vector<TextPiece>& pieces) {
  return sum_of(syntax, pieces, [](const std::string& number, bool is_first) {
    return is_first ? "String.valueOf(" + number + ')' : contains(number, " ") ? '(' + number + ')' : number;
  });
}

std::string python_text(const Syntax& syntax, const std::vector<TextPiece>& pieces) {
  if (pieces.size() <= 1)
    return sum_of(syntax, pieces, [](const std::string& number, bool) { return "str(" + number + ')'; });
  std::string inside;
  for (const auto& [type, text] : pieces) {
    inside += type == TextPiece::Type::fixed
                  ? verbatim(replace_all(replace_all(escaped(text, '"'), "{", "{{"), "}", "}}"))
                  : '{' + text + '}';
  }
  return verbatim("f") + '"' + inside + '"';
}

constexpr std::array syntaxes{Syntax{.language = "cpp",
                                     .direction_pattern = "Direction::{}",
                                     .position_pattern = "Position{{}}",
                                     .number_field = "std::stoi({})",
                                     .letter_field = "{}.front()",
                                     .has_capital_constants = false,
                                     .text_of = cpp_text},
                              Syntax{.language = "java",
                                     .position_pattern = "new Position({})",
                                     .number_field = "Integer.parseInt({})",
                                     .letter_field = "{}.charAt(0)",
                                     .is_word = "cell.equals({})",
                                     .has_camel_case = true,
                                     .is_ascii = true,
                                     .text_of = java_text},
                              Syntax{.language = "python",
                                     .either = " or ",
                                     .both = " and ",
                                     .position_pattern = "Position({})",
                                     .number_field = "int({})",
                                     .letter_field = "{}",
                                     .has_letters = false,
                                     .text_of = python_text}};

}  // namespace

std::string Syntax::name(std::string_view words) const {
  std::string text = replace_all(words, "-", "_");
  for (std::size_t at = 0; has_camel_case && (at = text.find('_')) != std::string::npos;)
    text.replace(at, 2, 1, capital(text[at + 1]));
  return text;
}

std::string Syntax::constant(std::string_view words) const {
  std::string text = replace_all(words, "-", "_");
  if (has_capital_constants) std::ranges::transform(text, text.begin(), capital);
  return text;
}

std::string Syntax::direction(Direction way) const {
  return with_operand(direction_pattern, constant(way == Direction::none ? "none" : name_of(way)));
}

std::string Syntax::string(std::string_view text) const {
  const std::string inside = escaped(text, '"');
  return verbatim('"' + (is_ascii ? in_ascii(inside) : inside) + '"');
}

std::string Syntax::letter(char text) const {
  return has_letters ? verbatim('\'' + escaped({&text, 1}, '\'') + '\'') : string({&text, 1});
}

const Syntax& syntax_of(std::string_view language) {
  const auto* const found = std::ranges::find(syntaxes, language, &Syntax::language);
  if (found == syntaxes.end()) throw HostError(formatted("there are no templates for {}", language));
  return *found;
}

std::string with_operand(std::string_view pattern, std::string_view operand) {
  return replace_all(pattern, "{}", operand);
}

std::string with_offset(const std::string& number, int offset) {
  return offset == 0 ? number : formatted("{} {} {}", number, offset > 0 ? '+' : '-', std::abs(offset));
}

}  // namespace mazegrade
