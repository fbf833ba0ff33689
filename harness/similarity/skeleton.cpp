#include "similarity/skeleton.hpp"

#include <algorithm>
#include <span>
#include <unordered_map>
#include <utility>

#include "language/tokens.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using Statement = std::span<const Token>;

// FNV-1a, since the ranking must be the same with every standard library.
std::uint32_t kind_for(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return hash;
}

bool has_word(Statement statement, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(statement, [&](const Token& token) { return is_among(token.text, words); });
}

// The length of the statement with which `rest` starts. In C++ and Java a brace ends one too.
std::size_t statement_length(Statement rest, Language language) {
  const bool is_line = language == Language::python || rest[0].kind == TokenKind::directive;
  int depth = 0;
  for (std::size_t at = 0; at < rest.size(); ++at) {
    const char mark = rest[at].kind == TokenKind::symbol ? rest[at].text[0] : ' ';
    if (mark == '(' || mark == '[' || (is_line && mark == '{')) ++depth;
    if (mark == ')' || mark == ']' || (is_line && mark == '}')) --depth;
    if (!is_line && (mark == '{' || mark == '}')) return at + 1;
    if (at + 1 == rest.size() || (mark == ';' && depth <= 0)) return at + 1;
    const Token& next = rest[at + 1];
    if (next.kind == TokenKind::directive || (is_line && next.text == "def")) return at + 1;
    if (is_line && depth <= 0 && mark != '\\' && next.line > rest[at].line) return at + 1;
  }
  return rest.size();
}

// How many tokens at the start of `rest` may come or go with no change of meaning.
std::size_t optional_length(Statement rest, Language language) {
  const std::string_view text = rest[0].text;
  const auto is_next = [&](std::string_view mark) { return rest.size() > 1 && rest[1].text == mark; };
  if (rest[0].kind == TokenKind::symbol)
    return text[0] == '{' || text[0] == '}' || text[0] == '\\' ||
           (text[0] == ';' && language == Language::python);
  if (text == "std" && is_next(":")) return 3;
  if (rest[0].kind != TokenKind::keyword) return 0;
  if (text == "this") return is_next(".") ? 2 : is_next("-") ? 3 : 0;
  if (is_among(text, {"public", "private", "protected"})) return is_next(":") ? 2 : 1;
  return is_among(text, {"const", "constexpr", "final", "inline", "static"});
}

// The same for tokens that can take each other's place.
std::string_view class_of(const Token& token) {
  switch (token.kind) {
    case TokenKind::name: return "name";
    case TokenKind::number: return "0";
    case TokenKind::text: return "''";
    case TokenKind::keyword:
      if (is_among(token.text, {"auto", "var", "long", "short", "unsigned", "float", "double"})) return "int";
      return token.text == "while" ? "for" : token.text;
    default: return token.text;
  }
}

class SkeletonMaker {
 public:
  SkeletonMaker(std::string_view source, Language language)
      : source_(source), language_(language), tokens_(tokens_of(source, language)) {
    std::erase_if(tokens_, [](const Token& token) { return token.kind == TokenKind::comment; });
    for (const Token& token : tokens_) {
      if (token.kind == TokenKind::name) ++uses_[token.text];
    }
  }

  std::vector<Element> skeleton() && {
    for (Statement rest = tokens_; !rest.empty();) {
      const Statement statement = rest.first(statement_length(rest, language_));
      rest = rest.subspan(statement.size());
      if (language_ == Language::python) follow_indentation(statement[0]);
      if (!is_idle(statement)) add(statement);
      if (language_ != Language::python) follow_braces(statement);
    }
    return std::move(elements_);
  }

 private:
  void follow_braces(Statement statement) {
    const std::string_view last = statement.back().text;
    const auto opens_type = [&] {
      return !has_word(statement, {"("}) &&
             has_word(statement, {"class", "struct", "namespace", "interface"});
    };
    if (last == "{" && (depth_ > 0 || !opens_type())) ++depth_;
    if (last == "}" && depth_ > 0) --depth_;
    if (depth_ == 0) starts_part_ = true;
  }

  // What a script does outside its functions is a part too.
  void follow_indentation(const Token& first) {
    const std::string_view before = source_.substr(0, first.text.data() - source_.data());
    const std::size_t margin = before.find_last_not_of(" \t") + 1;
    if (margin > 0 && before[margin - 1] != '\n' && before[margin - 1] != '\r') return;
    const std::size_t indentation = before.size() - margin;
    if (indentation < depth_) {
      depth_ = 0;
      starts_part_ = true;
    }
    if (depth_ > 0 || !is_among(first.text, {"def", "class"})) return;
    if (first.text == "def") depth_ = indentation + 1;
    starts_part_ = true;
  }

  // An import, a docstring, or a local variable that is never read.
  bool is_idle(Statement statement) const {
    const Token& first = statement[0];
    if (first.kind == TokenKind::directive) return !first.text.ends_with("define");
    if (first.kind == TokenKind::text) return statement.size() == 1;
    if (first.kind == TokenKind::keyword &&
        is_among(first.text, {"import", "from", "package", "using", "pass"}))
      return true;
    if (depth_ == 0 || first.text == "return") return false;
    const auto end = std::ranges::find_if(statement, [](const Token& token) {
      return is_among(token.text, {"=", ";", "(", "."});
    });
    if (end == statement.begin() || end == statement.end()) return false;
    // A name with no type before it is a member or a global, which another file may read.
    const bool has_type = end - statement.begin() > 1 && !has_word({statement.begin(), end}, {"-"});
    const bool declares = (end->text == "=" && (has_type || language_ == Language::python)) ||
                          (end->text == ";" && statement.size() == 3);
    return declares && end[-1].kind == TokenKind::name && uses_.at(end[-1].text) == 1;
  }

  void add(Statement statement) {
    for (std::size_t at = 0; at < statement.size();) {
      const std::size_t skipped = optional_length(statement.subspan(at), language_);
      if (skipped == 0)
        elements_.push_back(
            {kind_for(class_of(statement[at])), std::exchange(starts_part_, false), statement[at].text});
      at += std::max<std::size_t>(skipped, 1);
    }
  }

  std::string_view source_;
  Language language_;
  std::vector<Token> tokens_;
  std::unordered_map<std::string_view, int> uses_;  // Of each name.
  std::vector<Element> elements_;
  bool starts_part_ = true;
  std::size_t depth_ =
      0;  // 0 outside functions. In one, the open braces, or 1 more than its def's indentation.
};

}  // namespace

std::vector<Element> skeleton_of(std::string_view source, Language language) {
  return SkeletonMaker(source, language).skeleton();
}

}  // namespace mazegrade
