#include "language/cpp_hints.hpp"
#include "support/format.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

// Each line has a header, and then names that students take from it.
constexpr std::string_view header_contents = R"(
algorithm all_of any_of binary_search copy copy_if count count_if fill find find_if for_each
algorithm lower_bound max_element min_element none_of remove_if reverse sort stable_sort
algorithm transform unique upper_bound
array array
bitset bitset
cassert assert
cctype isalpha isdigit isspace tolower toupper
climits INT_MAX INT_MIN LLONG_MAX LONG_MAX UINT_MAX
cmath ceil floor hypot pow sqrt
cstdint SIZE_MAX int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t
cstdio fprintf printf snprintf sprintf
cstring memcpy memset strcmp strlen
deque deque
fstream fstream ifstream ofstream
functional function
iomanip setfill setprecision setw
iostream cerr cin cout endl istream ostream
iterator back_inserter istream_iterator ostream_iterator
limits numeric_limits
list list
map map multimap
memory make_shared make_unique shared_ptr unique_ptr
numeric accumulate iota
optional nullopt optional
queue priority_queue queue
set multiset set
sstream istringstream ostringstream stringstream
stack stack
stdexcept invalid_argument logic_error out_of_range runtime_error
string getline stoi string to_string
tuple make_tuple tie tuple
unordered_map unordered_map
unordered_set unordered_set
utility make_pair pair
vector vector
)";

std::string_view header_of(std::string_view name) {
  for (std::string_view contents : lines_of(header_contents)) {
    const std::string_view header = take_word(contents, " ");
    if (is_among(name, words_of(contents, " "))) return header;
  }
  return {};
}

// The name that an error says is unknown, or known by name alone, with no namespace.
std::string_view unknown_name_in(std::string_view error) {
  std::string_view name = between(error, "'", "'");
  if (contains_any(error, {"incomplete type", "undefined template"})) {
    if (!contains(name, "std::")) return {};
    name = name.substr(0, name.find('<'));
    name.remove_prefix(name.rfind(':') + 1);
    if (name.starts_with("basic_")) name.remove_prefix(name.find('_') + 1);
    return name.substr(0, name.find(' '));
  }
  const bool is_unknown = contains_any(
      error, {"is not a member of 'std'", "in namespace 'std'", "was not declared", "has not been declared",
              "does not name a type", "undeclared identifier", "unknown type name", "no template named"});
  return is_unknown ? name : "";
}

// Whether a name with no `std::` is used as the library's, and is no variable that happens to share it.
bool is_used_as_standard(std::string_view name, std::string_view code) {
  if (name.ends_with("_t") || name.ends_with("_MAX") || name.ends_with("_MIN") || name.ends_with("stream"))
    return true;
  const std::size_t at = code.find(name);
  const std::string_view after = at == std::string_view::npos ? "" : code.substr(at + name.size());
  return after.starts_with('<') || after.starts_with('(') ||
         is_among(name, {"cerr", "cin", "cout", "endl", "string"});
}

// What stands between the angle brackets, for `text` that starts after the first.
std::string_view template_argument_in(std::string_view text) {
  int depth = 1;
  const auto closes = [&](char mark) { return (depth += mark == '<' ? 1 : mark == '>' ? -1 : 0) == 0; };
  return trim({text.begin(), std::ranges::find_if(text, closes)});
}

// The type of which a log first shows the std::hash.
std::string_view hashed_type_in(std::string_view log) {
  constexpr std::string_view mark = "hash<";
  for (std::size_t at = 0; (at = log.find(mark)) != std::string_view::npos;) {
    const bool is_whole_word = at > 0 && contains(":' ", log.substr(at - 1, 1));
    log.remove_prefix(at + mark.size());
    if (is_whole_word && !log.starts_with('_')) return template_argument_in(log);
  }
  return {};
}

bool specialises_hash(std::string_view code) {
  const std::string dense = replace_all(replace_all(code, " ", ""), "std::", "");
  return contains_any(dense, {"structhash<", "classhash<", "\nhash<"}) || dense.starts_with("hash<");
}

}  // namespace

Hint missing_include(const FailedBuild& failure) {
  for (const CompileError& error : failure.errors()) {
    if (error.finding.file.empty()) continue;
    const auto& [file, line, message] = error.finding;
    const std::string_view name = unknown_name_in(message);
    const std::string_view header = header_of(name);
    const std::string_view code = failure.code_at(error.finding);
    const bool is_qualified = contains(code, formatted("std::{}", name));
    // Later errors may only follow from this one.
    if (header.empty() || !(is_qualified || is_used_as_standard(name, code))) return {};
    const auto opens_std = [&](const std::string& own) {
      return contains(failure.sources.at(own).content, "using namespace std");
    };
    const bool is_from_c = header.starts_with('c');
    const bool needs_std = !is_qualified && !is_from_c && failure.own_file(opens_std).empty();
    if (contains(replace_all(failure.sources.at(file).content, " ", ""), formatted("#include<{}>", header)))
      return needs_std
                 ? Hint(Finding{file, line, formatted("write std::{}, since it is in that namespace", name)})
                 : Hint();
    return Finding{file, line,
                   formatted("{} needs `#include <{}>` at the top of this file{}", name, header,
                             needs_std ? ", and std:: before it"
                                       : ". Another compiler's headers may happen to include it for you")};
  }
  return {};
}

Hint misplaced_hash(const FailedBuild& failure) {
  for (const CompileError& error : failure.errors()) {
    const Finding& place = error.finding;
    if (!specialises_hash(failure.code_at(place)) ||
        !contains_any(place.message, {"namespace", "not a class template", "of undeclared template",
                                      "of non-template", "at global scope", "no template named"}))
      continue;
    return Finding{place.file, place.line,
                   "std::hash can be specialised only in the global namespace std. Outside any namespace or "
                   "class of yours, write `namespace std { template <> struct hash<YourType> { ... }; }`"};
  }
  return {};
}

Hint missing_hash(const FailedBuild& failure) {
  const std::vector<CompileError> errors = failure.errors();
  const std::string_view key = hashed_type_in(failure.log);
  const auto has_own_hash = [&](const std::string& name) {
    return specialises_hash(failure.sources.at(name).content);
  };
  // The libraries' names for the hash of a type that has none. One that cannot be called may be the
  // student's.
  const bool lacks_hash =
      contains_any(failure.log, {"__hash_enum<", "__hash_not_enabled<", "__enum_hash<"}) ||
      (contains(failure.log, "hash function must be invocable") && failure.own_file(has_own_hash).empty());
  const auto use = std::ranges::find_if(errors, [](const CompileError& error) {
    return !error.finding.file.empty() && contains_any(error.text, {"unordered_", "hash"});
  });
  if (!lacks_hash || key.empty() || errors.empty() || misplaced_hash(failure)) return {};
  const bool is_standard = key.starts_with("std::");
  Finding hint = use == errors.end() ? Finding() : use->finding;
  hint.message = formatted(
      "{} has no std::hash{}, so it cannot be the key of an unordered_map or unordered_set as it is. Give "
      "the container a hash function of your own as a template argument, or {}",
      is_standard ? key.substr(0, key.find('<')) : key, is_standard ? "" : " here",
      is_standard ? "use one number as the key, such as row * width + column"
                  : "specialise std::hash for it above this line");
  return hint;
}

}  // namespace mazegrade
