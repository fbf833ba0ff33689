#include "inspector/code.hpp"

#include <algorithm>
#include <cctype>

namespace inspector {
namespace {

int nesting_of(std::string_view token) {
  return is_any(token, {"(", "[", "{"}) ? 1 : is_any(token, {")", "]", "}"}) ? -1 : 0;
}

bool says_nothing(std::string_view token) {
  return is_any(token, {"std", "::", "const", "int", "long", "short", "signed", "unsigned", "size_t",
                        "ssize_t", "ptrdiff_t", "uint", "ulong", "int16_t", "uint16_t", "int32_t", "int64_t",
                        "uint32_t", "uint64_t"});
}

bool is_name(const std::string& token) {
  return std::isalpha(static_cast<unsigned char>(token.front())) != 0 || token.front() == '_';
}

// Only a cast's brackets can stand between an operator and a name.
bool opens_cast(const Tokens& tokens, std::size_t at) {
  if (tokens[at] != "(" || (at > 0 && (is_name(tokens[at - 1]) || is_any(tokens[at - 1], {")", "]", ">"}))))
    return false;
  const std::size_t next = closing(tokens, at) + 1;
  return next < tokens.size() && is_name(tokens[next]) &&
         !is_any(tokens[next], {"and", "or", "xor", "not_eq"});
}

bool ends_decltype(const Tokens& tokens, std::size_t end) {
  for (std::size_t at = 0; at < end; ++at) {
    if (tokens[at] == "decltype" && closing(tokens, at + 1) == end) return true;
  }
  return false;
}

bool is_of_another(const Tokens& tokens, std::size_t name) {
  return is_any(tokens[name - 1], {".", "->"}) && (name < 2 || tokens[name - 2] != "this");
}

// Of the statement from `name` to `end`. Nothing if it may have been passed over on the way to the last
// token.
std::optional<Setting> setting_at(const Tokens& tokens, std::size_t name, std::size_t end, Code value) {
  if (name > 2 && tokens[name - 2] == "this") name -= 2;
  if (is_any(tokens[name - 1], {")", "else"}) && !ends_decltype(tokens, name - 1)) return std::nullopt;
  const Tokens since = slice(tokens, end + 1, tokens.size());
  int blocks = 0;
  for (const std::string& token : since) {
    if (is_any(token, {"{", "}"})) blocks += nesting_of(token);
    if (blocks < 0) return std::nullopt;
  }
  return Setting{std::move(value), plain(since), blocks > 0};
}

}  // namespace

bool is_any(std::string_view text, Strings forms) { return std::ranges::find(forms, text) != forms.end(); }

bool starts_with_any(std::string_view text, Strings starts) {
  return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

Code code_of(const Tokens& tokens) {
  Code code = " ";
  for (const std::string& token : tokens) {
    const bool is_literal = token.find_first_of("\"'") != std::string::npos;
    code += (is_literal ? "\"\"" : token) + ' ';
  }
  return code;
}

Code plain(const Tokens& tokens) {
  Tokens words;
  std::vector<std::size_t> subscript_ends;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    std::string word = tokens[at] == "->" ? "." : tokens[at];
    const std::string_view next = at + 1 < tokens.size() ? std::string_view(tokens[at + 1]) : "";
    const std::string_view last = words.empty() ? "" : std::string_view(words.back());
    if (word.front() >= '0' && word.front() <= '9') word.erase(word.find_last_not_of("uUlL") + 1);
    if (word == "static_cast") {
      while (at + 1 < tokens.size() && tokens[at + 1] != "(") ++at;
    } else if (opens_cast(tokens, at)) {
      at = closing(tokens, at);
    } else if (word == "operator" && last == "." && next == "[") {
      words.pop_back();
      words.emplace_back("[");
      at += 2;
      subscript_ends.push_back(closing(tokens, at + 1));
    } else if (word == "." && last == "this") {
      words.pop_back();
    } else if (word == "at" && last == "." && next == "(") {
      words.pop_back();
      words.emplace_back("[");
      subscript_ends.push_back(closing(tokens, at + 1));
    } else if (word == "(") {
      if (next == ")") words.emplace_back("()");
      if (next == "*") ++at;
    } else if (word == ")") {
      if (std::ranges::count(subscript_ends, at) > 0) words.emplace_back("]");
    } else if (!says_nothing(word)) {
      words.push_back(std::move(word));
    }
  }
  return code_of(words);
}

std::size_t closing(const Tokens& tokens, std::size_t open) {
  int depth = 0;
  for (; open < tokens.size(); ++open) {
    depth += nesting_of(tokens[open]);
    if (depth <= 0) break;
  }
  return open;
}

Tokens slice(const Tokens& tokens, std::size_t first, std::size_t end) {
  Tokens part;
  for (; first < std::min(end, tokens.size()); ++first) part.push_back(tokens[first]);
  return part;
}

std::vector<Tokens> split(const Tokens& tokens, std::string_view separator) {
  std::vector<Tokens> parts(1);
  int depth = 0;
  for (const std::string& token : tokens) {
    depth += nesting_of(token);
    const bool separates = depth == 0 && token == separator;
    if (!separates) parts.back().push_back(token);
    if (separates) parts.emplace_back();
  }
  return parts;
}

std::vector<Use> uses_of(std::string_view part, std::string_view code) {
  std::vector<Use> uses;
  for (std::size_t at = code.find(part); at != std::string_view::npos; at = code.find(part, at + 1)) {
    const Use use{code.substr(0, at + 1), code.substr(at + part.size() - 1)};
    if (!use.before.ends_with(" . ") && !use.before.ends_with(" -> ")) uses.push_back(use);
  }
  return uses;
}

bool changes(const Code& variable, const Code& code) {
  return std::ranges::any_of(uses_of(variable, code), [](const Use& use) {
    return starts_with_any(use.after, {" = ", " ++ ", " -- ", " += ", " -= ", " *= ", " /= ", " >>= "}) ||
           (!use.after.starts_with(" [ ") &&
            (use.before.ends_with(" ++ ") || use.before.ends_with(" -- ") || use.before.ends_with(" >> ")));
  });
}

bool resizes(const Code& container, const Code& code) {
  return std::ranges::any_of(uses_of(container, code), [](const Use& use) {
    return starts_with_any(use.after, {" . push_", " . pop_", " . emplace", " . insert", " . erase",
                                       " . resize", " . assign", " . swap", " . clear", " . append", " += "});
  });
}

std::optional<Setting> last_setting(const std::string& name, const Tokens& tokens) {
  for (std::size_t next = tokens.size(); next-- > 2;) {
    if (tokens[next - 1] != name || !is_any(tokens[next], {"=", "(", "{"}) || is_of_another(tokens, next - 1))
      continue;
    const Tokens rest = slice(tokens, next + 1, tokens.size());
    Tokens value = tokens[next] == "=" ? split(split(rest, ";").front(), ",").front()
                                       : slice(tokens, next + 1, closing(tokens, next));
    const std::size_t end = next + 1 + value.size();
    std::erase_if(value, [](const std::string& token) { return is_any(token, {"{", "}"}); });
    return setting_at(tokens, next - 1, end, value.empty() ? " 0 " : plain(value));
  }
  return std::nullopt;
}

std::vector<std::pair<std::string, Setting>> sizings_in(const Tokens& tokens) {
  std::vector<std::pair<std::string, Setting>> sizings;
  for (std::size_t open = 2; open < tokens.size(); ++open) {
    if (tokens[open] != "(") continue;
    std::size_t at = open - 1;
    if (open > 3 && tokens[open - 2] == "." && is_any(tokens[at], {"resize", "assign"})) {
      at = open - 3;
    } else if (is_any(tokens[at], {">", ">>"})) {
      while (at > 1 && !is_any(tokens[at], {"=", ";", "{", "("})) --at;
      if (tokens[at--] != "=") continue;
    }
    if (at == 0 || !is_name(tokens[at]) || is_of_another(tokens, at)) continue;
    const std::size_t end = closing(tokens, open);
    if (const auto sized =
            setting_at(tokens, at, end, plain(split(slice(tokens, open + 1, end), ",").front())))
      sizings.emplace_back(tokens[at], *sized);
  }
  return sizings;
}

}  // namespace inspector
