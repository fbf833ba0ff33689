#include "language/tokens.hpp"

#include <algorithm>
#include <string>
#include <unordered_set>

#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using WordSet = std::unordered_set<std::string_view>;

struct Lexicon {
  WordSet keywords{};
  WordSet prefixes{};  // Of a literal in quotes.
};

Lexicon lexicon_with(std::string_view keywords, std::string_view prefixes) {
  const auto set_of = [](std::string_view text) {
    const std::vector<std::string_view> words = words_of(text, " ");
    return WordSet(words.begin(), words.end());
  };
  return {set_of(keywords), set_of(prefixes)};
}

const Lexicon& lexicon_of(Language language) {
  static const Lexicon cpp = lexicon_with(
      "alignas alignof and asm auto bool break case catch char char8_t char16_t char32_t class co_await "
      "co_return co_yield concept const const_cast consteval constexpr constinit continue decltype default "
      "delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline "
      "int long mutable namespace new noexcept not nullptr operator or override private protected public "
      "register reinterpret_cast requires return short signed sizeof static static_assert static_cast struct "
      "switch template this thread_local throw true try typedef typeid typename union unsigned using virtual "
      "void volatile wchar_t while xor",
      "L u U u8 R LR uR UR u8R");
  static const Lexicon java = lexicon_with(
      "abstract assert boolean break byte case catch char class const continue default do double else enum "
      "extends false final finally float for goto if implements import instanceof int interface long native "
      "new null package private protected public return short static strictfp super switch synchronized this "
      "throw throws transient true try var void volatile while",
      "");
  static const Lexicon python = lexicon_with(
      "False None True and as assert async await break class continue def del elif else except finally for "
      "from global if import in is lambda nonlocal not or pass raise return try while with yield",
      "b B f F r R u U br bR Br BR rb rB Rb RB fr fR Fr FR rf rF Rf RF");
  return language == Language::cpp ? cpp : language == Language::java ? java : python;
}

bool is_decimal_digit(char byte) { return byte >= '0' && byte <= '9'; }

bool is_in_word(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || is_decimal_digit(byte) ||
         byte == '_' || byte == '$' || static_cast<unsigned char>(byte) >= 0x80;
}

bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }

// Each end_of function gives the offset just past what starts at `start`.
class Scanner {
 public:
  Scanner(std::string_view source, Language language)
      : source_(source), language_(language), lexicon_(lexicon_of(language)) {}

  std::vector<Token> tokens() {
    std::vector<Token> tokens;
    int line = 1;
    for (std::size_t at = source_.starts_with("\xEF\xBB\xBF") ? 3 : 0; at < source_.size();) {
      std::size_t end = at + 1;
      if (static_cast<unsigned char>(source_[at]) > ' ') {
        const Found found = token_at(at);
        end = found.end;
        tokens.push_back({found.kind, source_.substr(at, end - at), line});
        if (found.kind != TokenKind::comment) {
          starts_line_ = false;
          follows_include_ = found.kind == TokenKind::directive && tokens.back().text.ends_with("include");
        }
      } else if (is_line_end(source_[at])) {
        starts_line_ = true;
        follows_include_ = false;
      }
      for (; at < end; ++at) line += source_[at] == '\n' || (source_[at] == '\r' && byte(at + 1) != '\n');
    }
    return tokens;
  }

 private:
  struct Found {
    TokenKind kind;
    std::size_t end;
  };

  char byte(std::size_t at) const { return at < source_.size() ? source_[at] : '\0'; }

  Found token_at(std::size_t start) const {
    const char first = source_[start];
    const char second = byte(start + 1);
    if (is_decimal_digit(first) || (first == '.' && is_decimal_digit(second)))
      return {TokenKind::number, end_of_number(start)};
    if (is_in_word(first)) return word_at(start);
    if (first == '"' || first == '\'') return {TokenKind::text, end_of_quoted(start)};
    if (language_ == Language::python ? first == '#' : first == '/' && second == '/')
      return {TokenKind::comment, end_of_line_comment(start)};
    if (language_ != Language::python && first == '/' && second == '*')
      return {TokenKind::comment, past("*/", start + 2)};
    if (language_ == Language::cpp && first == '#' && starts_line_) {
      const std::size_t word = std::min(source_.find_first_not_of(" \t", start + 1), source_.size());
      return {TokenKind::directive, is_in_word(byte(word)) ? end_of_word(word) : start + 1};
    }
    if (first == '<' && follows_include_) {
      const std::size_t end = std::min(source_.find_first_of(">\r\n", start), source_.size());
      return {TokenKind::text, byte(end) == '>' ? end + 1 : end};
    }
    return {TokenKind::symbol, start + 1};
  }

  Found word_at(std::size_t start) const {
    const std::size_t end = end_of_word(start);
    const std::string_view word = source_.substr(start, end - start);
    if ((byte(end) == '"' || byte(end) == '\'') && lexicon_.prefixes.contains(word)) {
      const bool is_raw = language_ == Language::cpp && word.ends_with('R') && byte(end) == '"';
      return {TokenKind::text, is_raw ? end_of_raw(end) : end_of_quoted(end)};
    }
    return {lexicon_.keywords.contains(word) ? TokenKind::keyword : TokenKind::name, end};
  }

  std::size_t past(std::string_view closer, std::size_t from) const {
    const std::size_t found = source_.find(closer, from);
    return found == std::string_view::npos ? source_.size() : found + closer.size();
  }

  // A backslash and what it escapes, which may be a CRLF.
  std::size_t end_of_escape(std::size_t start) const {
    return std::min(start + (byte(start + 1) == '\r' && byte(start + 2) == '\n' ? 3 : 2), source_.size());
  }

  std::size_t end_of_word(std::size_t start) const {
    while (is_in_word(byte(start))) ++start;
    return start;
  }

  std::size_t end_of_number(std::size_t start) const {
    const bool is_hexadecimal = source_[start] == '0' && (byte(start + 1) == 'x' || byte(start + 1) == 'X');
    const std::string_view exponents = is_hexadecimal ? "pP" : "eE";
    for (std::size_t at = start + 1;; ++at) {
      const char next = byte(at);
      const bool is_sign = (next == '+' || next == '-') && contains(exponents, source_.substr(at - 1, 1));
      const bool is_separator = next == '\'' && language_ == Language::cpp && is_in_word(byte(at + 1));
      if (!is_in_word(next) && next != '.' && !is_sign && !is_separator) return at;
    }
  }

  std::size_t end_of_line_comment(std::size_t start) const {
    std::size_t at = start;
    while (at < source_.size() && !is_line_end(source_[at])) {
      const bool goes_on = language_ == Language::cpp && source_[at] == '\\' && is_line_end(byte(at + 1));
      at = goes_on ? end_of_escape(at) : at + 1;
    }
    return at;
  }

  std::size_t end_of_quoted(std::size_t start) const {
    const char mark = source_[start];
    const bool may_span = language_ == Language::python || (language_ == Language::java && mark == '"');
    const bool spans = may_span && byte(start + 1) == mark && byte(start + 2) == mark;
    const std::string_view quote = source_.substr(start, spans ? 3 : 1);
    std::size_t at = start + quote.size();
    while (at < source_.size() && (spans || !is_line_end(source_[at]))) {
      if (source_[at] == mark && source_.substr(at).starts_with(quote)) return at + quote.size();
      at = source_[at] == '\\' ? end_of_escape(at) : at + 1;
    }
    return at;
  }

  std::size_t end_of_raw(std::size_t start) const {
    constexpr std::size_t longest_delimiter = 16;
    const std::string_view head = source_.substr(start + 1, longest_delimiter + 1);
    const std::size_t length = head.find_first_of("( )\\\"\t\r\n");
    if (length == std::string_view::npos || head[length] != '(') return end_of_quoted(start);
    return past(std::string(")").append(head.substr(0, length)).append("\""), start + length + 2);
  }

  std::string_view source_;
  Language language_;
  const Lexicon& lexicon_;
  bool starts_line_ = true;
  bool follows_include_ = false;
};

}  // namespace

std::vector<Token> tokens_of(std::string_view source, Language language) {
  return Scanner(source, language).tokens();
}

}  // namespace mazegrade
