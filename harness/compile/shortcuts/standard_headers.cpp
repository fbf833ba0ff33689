#include "compile/shortcuts/standard_headers.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <optional>
#include <set>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

struct Header {
  std::string_view name;
  int weight = 1;                // Beyond what it brings in.
  std::string_view brings_in{};  // As every release of libstdc++ does.
};

// clang-format off
constexpr auto headers = std::to_array<Header>({
    {"string", 12}, {"ostream", 5, "string"}, {"istream", 1, "ostream"}, {"iostream", 0, "istream"},
    {"sstream", 1, "istream"}, {"fstream", 2, "istream"}, {"iomanip", 4}, {"iterator"}, {"algorithm", 2},
    {"vector"}, {"deque"}, {"queue", 1, "deque vector"}, {"stack", 0, "deque"}, {"list"}, {"map", 2}, {"set"},
    {"unordered_map", 4}, {"unordered_set", 3}, {"memory", 4}, {"functional", 5}, {"cmath", 4}, {"array", 0},
    {"tuple", 0}, {"utility", 0}, {"optional"}, {"string_view", 0}, {"numeric"}, {"limits"}, {"stdexcept", 0},
    {"exception", 0}, {"bitset"}, {"chrono", 2}, {"random", 9}, {"regex", 13}, {"cassert", 0}, {"cctype", 0},
    {"climits", 0}, {"cstddef", 0}, {"cstdint", 0}, {"cstdio", 0}, {"cstdlib", 0}, {"cstring", 0}, {"ctime", 0},
    {"assert.h", 0}, {"ctype.h", 0}, {"limits.h", 0}, {"math.h", 0, "cmath"}, {"stdint.h", 0}, {"stdio.h", 0},
    {"stdlib.h", 0}, {"string.h", 0}, {"bits/stdc++.h", 70}});
// clang-format on
static_assert(headers.size() <= std::numeric_limits<HeaderSet>::digits);

constexpr std::string_view line_ends = "\r\n";
constexpr Bytes largest_source = MiB;

// Takes a line off `text`, and gives it without its comments. Nothing if lines might be spliced there.
std::optional<std::string> take_code_line(std::string_view& text) {
  const std::string_view start = text;
  std::string line;
  while (!text.empty() && !contains(line_ends, text.substr(0, 1))) {
    if (text.starts_with("//")) {
      text.remove_prefix(std::min(text.find_first_of(line_ends), text.size()));
    } else if (text.starts_with("/*")) {
      const std::size_t end = text.find("*/", 2);
      if (end == std::string_view::npos) return std::nullopt;
      text.remove_prefix(end + 2);
      line += ' ';
    } else {
      line += text.front();
      text.remove_prefix(1);
    }
  }
  const std::string_view taken = start.substr(0, start.size() - text.size());
  if (!text.empty()) text.remove_prefix(1);
  if (contains(taken, "\\") || contains(taken, "?\?/")) return std::nullopt;
  return line;
}

struct Directive {
  std::string name{};  // Empty at the end of the file, and "code" for whatever is no directive.
  std::string operand{};
};

Directive take_directive(std::string_view& text) {
  while (!text.empty()) {
    const std::string line = take_code_line(text).value_or("doubt");
    if (trim(line).empty()) continue;
    if (!trim(line).starts_with('#')) return {"code"};
    const std::string_view words = trim(trim(line).substr(1));
    const std::size_t end = std::min(words.find_first_of(" \t<\""), words.size());
    return {end == 0 ? "code" : std::string(words.substr(0, end)), std::string(trim(words.substr(end)))};
  }
  return {};
}

// A name that no standard header defines or looks at.
bool is_guard_name(std::string_view name) {
  const std::string lower = lower_case(name);
  if (lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) return false;
  return contains(lower, "maze") ||
         (!lower.starts_with('_') &&
          (name.ends_with("_H") || name.ends_with("_H_") || contains(name, "_HPP")));
}

// Takes the line after `directive` if it is an #ifndef.
bool opens_guard(const Directive& directive, std::string_view& rest) {
  if (directive.name != "ifndef") return false;
  const Directive next = take_directive(rest);
  return next.name == "define" && next.operand == directive.operand && is_guard_name(next.operand);
}

class Scan {
 public:
  explicit Scan(const PreprocessorFlags& flags) : folders_(flags.folders), macros_(flags.macros) {}

  // Returns whether the whole file held nothing but includes.
  bool file(const fs::path& path) {
    std::error_code missing;
    const auto [entry, is_new] = passed_.emplace(fs::canonical(path, missing), false);
    if (!is_new || !fs::is_regular_file(entry->first, missing)) return entry->second;
    const std::string content = read_file(path, largest_source);
    std::string_view text = content;
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    for (Directive next = take_directive(text); !next.name.empty(); next = take_directive(text)) {
      if (!passes(next, text, path)) return false;
    }
    return entry->second = true;
  }

  HeaderSet found() const { return found_; }

 private:
  bool passes(const Directive& directive, std::string_view& rest, const fs::path& path) {
    const auto& [name, operand] = directive;
    if (name == "include") return include(operand, path);
    if (name == "pragma") return operand == "once";
    return name == "endif" || (opens_guard(directive, rest) && macros_.insert(operand).second);
  }

  bool include(std::string_view operand, const fs::path& includer) {
    if (operand.size() < 3) return false;
    const std::string_view name = operand.substr(1, operand.size() - 2);
    if (operand.starts_with('<') && operand.ends_with('>')) {
      const HeaderSet set = contains(name, " ") ? 0 : header_set(name);
      found_ |= set;
      return set != 0;
    }
    if (!operand.starts_with('"') || !operand.ends_with('"')) return false;
    std::vector<fs::path> folders = folders_;
    folders.insert(folders.begin(), includer.parent_path());
    for (const fs::path& folder : folders) {
      std::error_code missing;
      if (fs::exists((folder / name).concat(".gch"), missing))
        return false;  // The student's own comes first.
      if (fs::exists(folder / name, missing)) return file(folder / name);
    }
    return false;
  }

  std::vector<fs::path> folders_;
  std::set<std::string> macros_;
  HeaderSet found_ = 0;
  std::map<fs::path, bool> passed_;
};

template <class Visit>
void for_each_in(HeaderSet set, const Visit& visit) {
  for (std::size_t bit = 0; bit < headers.size(); ++bit) {
    if ((set >> bit & 1) != 0) visit(headers[bit]);
  }
}

}  // namespace

HeaderSet header_set(std::string_view names) {
  HeaderSet set = 0;
  for (const std::string_view name : words_of(names, " ")) {
    const auto* header = std::ranges::find(headers, name, &Header::name);
    if (header == headers.end()) return 0;
    set |= HeaderSet{1} << (header - headers.begin()) | header_set(header->brings_in);
  }
  return set;
}

int weight_of(HeaderSet set) {
  int weight = 0;
  for_each_in(set, [&](const Header& header) { weight += header.weight; });
  return weight;
}

std::string include_lines(HeaderSet set) {
  std::string lines;
  for_each_in(set, [&](const Header& header) { lines += formatted("#include <{}>\n", header.name); });
  return lines;
}

HeaderSet leading_headers(const fs::path& source, const PreprocessorFlags& flags) {
  Scan scan(flags);
  try {
    scan.file(source);
  } catch (const InputError&) {
    return 0;
  }
  return scan.found();
}

bool has_conditional_code(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (!line.starts_with('#') || !trim(line.substr(1)).starts_with("if")) continue;
    std::string_view alone = line;
    if (!opens_guard(take_directive(alone), text)) return true;
  }
  return false;
}

}  // namespace mazegrade
