#include "course/code/course_names.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

namespace mazegrade {
namespace {

// No source file has these, since a literal escapes them.
constexpr char verbatim_start = '\1';
constexpr char verbatim_end = '\2';

// Where the templates have `name` as a whole word.
std::vector<std::size_t> uses_of(std::string_view name, std::string_view code) {
  const auto is_in_word = [&](std::size_t at) {
    return at < code.size() && (std::isalnum(static_cast<unsigned char>(code[at])) != 0 || code[at] == '_');
  };
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at] == verbatim_start) at = code.find(verbatim_end, at);
    if (code.substr(at).starts_with(name) && !is_in_word(at - 1) && !is_in_word(at + name.size()))
      places.push_back(at);
  }
  return places;
}

// Whether `name` stands anywhere right after one of `before`, or right before one of `after`.
bool is_beside(std::string_view name, const Files& files, std::initializer_list<std::string_view> before,
               std::initializer_list<std::string_view> after) {
  return std::ranges::any_of(files, [&](const auto& file) {
    const std::string_view code = file.second.content;
    return std::ranges::any_of(uses_of(name, code), [&](std::size_t at) {
      return std::ranges::any_of(before, [&](auto sign) { return code.substr(0, at).ends_with(sign); }) ||
             std::ranges::any_of(after,
                                 [&](auto sign) { return code.substr(at + name.size()).starts_with(sign); });
    });
  });
}

// A type, a function or a table can be in the way. A member cannot, and it may be a library's.
bool is_taken(std::string_view name, const Files& files) {
  return is_beside(name, files, {"class ", "struct ", "enum ", "using ", "namespace "}, {"(", "{"}) &&
         !is_beside(name, files, {".", "::", "->"}, {});
}

std::string with_prefix(std::string_view name, std::string code) {
  const char* prefix = std::isupper(static_cast<unsigned char>(name.front())) != 0 ? "Course" : "course_";
  const std::vector<std::size_t> places = uses_of(name, code);
  std::for_each(places.rbegin(), places.rend(), [&](std::size_t at) { code.insert(at, prefix); });
  return code;
}

template <class Change>
Files with_texts_changed(const Files& files, const Change& change) {
  Files changed;
  for (const auto& [path, file] : files) changed[change(path)].content = change(file.content);
  return changed;
}

}  // namespace

std::string verbatim(std::string_view text) { return verbatim_start + std::string(text) + verbatim_end; }

Files with_name_freed(const Files& files, std::string_view name) {
  if (name.empty() || !is_taken(name, files)) return files;
  return with_texts_changed(files, [&](const std::string& text) { return with_prefix(name, text); });
}

Files unmarked(const Files& files) {
  return with_texts_changed(files, [](std::string text) {
    std::erase_if(text, [](char letter) { return letter == verbatim_start || letter == verbatim_end; });
    return text;
  });
}

}  // namespace mazegrade
