#include "language/java_outline.hpp"

#include <algorithm>
#include <cctype>
#include <span>

#include "language/tokens.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using Tokens = std::span<const std::string_view>;

bool is_letter(unsigned char byte) {
  return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80;
}

// Without comments and literals in quotes.
std::vector<std::string_view> words_and_marks_of(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (const Token& token : tokens_of(text, Language::java)) {
    if (token.kind != TokenKind::comment && token.kind != TokenKind::text) tokens.push_back(token.text);
  }
  return tokens;
}

std::string package_in(Tokens tokens) {
  std::string package;
  const auto keyword = std::ranges::find(tokens, "package");
  if (keyword == tokens.end()) return "";
  for (auto part = keyword + 1; part != tokens.end() && is_letter(part->front()); part += 2) {
    package.append(package.empty() ? "" : ".").append(*part);
    if (part + 1 == tokens.end() || part[1] != ".") break;
  }
  return package;
}

bool declares_class(Tokens rest) {
  if (rest.size() < 3 || !is_letter(rest[1].front())) return false;
  return is_among(rest[0], {"class", "interface", "enum"}) ||
         (rest[0] == "record" && is_among(rest[2], {"(", "<"}));
}

bool declares_main(Tokens rest) {
  return rest.size() > 3 && rest[0] == "void" && rest[1] == "main" && rest[2] == "(";
}

// Java 25 also starts a main that is not static, or that takes no arguments.
bool is_static_with_arguments(Tokens tokens, std::size_t start) {
  const std::size_t modifiers = std::min<std::size_t>(start, 4);
  return is_among("static", tokens.subspan(start - modifiers, modifiers)) && tokens[start + 3] != ")";
}

bool names_standard_input(Tokens rest) {
  return rest[0] == "readln" || (rest.size() > 2 && is_among(rest[0], {"System", "FileDescriptor"}) &&
                                 is_among(rest[2], {"in", "*"}));
}

// From its first token to the brace that ends it.
Tokens method_at(Tokens rest) {
  int depth = 0;
  const auto end = std::ranges::find_if(rest, [&](std::string_view token) {
    if (token == "{") ++depth;
    return (token == "}" && --depth == 0) || (token == ";" && depth == 0);
  });
  return {rest.begin(), end};
}

bool reads_input(Tokens main) {
  const auto is_word = [](std::string_view token) { return is_letter(token.front()); };
  const auto parameter =
      std::find_if(std::reverse_iterator(std::ranges::find(main, ")")), main.rend(), is_word);
  for (std::size_t at = 0; at < main.size(); ++at) {
    if (names_standard_input(main.subspan(at))) return true;
  }
  return parameter != main.rend() && std::ranges::count(main, *parameter) > 1;
}

}  // namespace

JavaOutline outline_of_java(const std::string& file, std::string_view text) {
  const std::vector<std::string_view> tokens = words_and_marks_of(text);
  JavaOutline outline{package_in(tokens), {.file = file}};
  SourceOutline& source = outline.source;
  std::vector<std::string> open;  // For each open brace, the class that it starts or else nothing.
  std::string next_class;
  std::size_t end_of_main = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Tokens rest = Tokens(tokens).subspan(at);
    if (is_letter(rest[0].front())) source.mentioned.emplace(rest[0]);
    if (rest[0] == "{") open.push_back(std::exchange(next_class, ""));
    if (rest[0] == "}" && !open.empty()) open.pop_back();
    if (declares_class(rest) && (at == 0 || tokens[at - 1] != ".")) {
      next_class = rest[1];
      if (open.empty()) source.declared.insert(next_class);
    }
    if (at >= end_of_main && names_standard_input(rest)) source.reads_input = true;
    if (at < end_of_main || !declares_main(rest)) continue;
    const Tokens main = method_at(rest);
    end_of_main = at + main.size();
    // A brace too many or too few is for javac to report.
    std::vector<std::string> classes(open.begin(), std::ranges::find(open, ""));
    if (classes.empty()) classes.push_back(fs::path(file).stem());
    source.entry_points.push_back(
        {outline.package + (outline.package.empty() ? "" : ".") + join(classes, "$"),
         is_static_with_arguments(tokens, at), reads_input(main)});
  }
  // Of one class's overloads, the usual one counts.
  auto& entries = source.entry_points;
  std::ranges::sort(entries, {}, [](const EntryPoint& one) { return std::pair(one.name, !one.is_usual); });
  const auto has_same_name = [](const EntryPoint& one, const EntryPoint& other) {
    return one.name == other.name;
  };
  entries.erase(std::unique(entries.begin(), entries.end(), has_same_name), entries.end());

  source.uses_test_library = source.mentioned.contains("junit") || source.mentioned.contains("testng");
  return outline;
}

}  // namespace mazegrade
