#include "support/text.hpp"

#include <algorithm>
#include <boost/algorithm/string/join.hpp>
#include <boost/locale/utf.hpp>
#include <cctype>

#include "support/format.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view blanks = " \t\r\n";

bool is_inert(boost::locale::utf::code_point code) {
  const auto within = [code](unsigned first, unsigned last) { return code >= first && code <= last; };
  if (code < 0x20) return code == '\n' || code == '\t';
  return code <= 0x10FFFF && !within(0x7F, 0x9F) && !within(0x2028, 0x202E) && !within(0x2066, 0x2069) &&
         !within(0xFFFE, 0xFFFF) && code != 0xFEFF;
}

}  // namespace

std::string_view trim(std::string_view text) {
  return trim_end(text.substr(std::min(text.find_first_not_of(blanks), text.size())));
}

std::string_view trim_end(std::string_view text) { return text.substr(0, text.find_last_not_of(blanks) + 1); }

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
    parts.push_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  return boost::algorithm::join(parts, separator);
}

std::string_view take_line(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) lines.push_back(take_line(text));
  return lines;
}

std::string printable(std::string_view bytes) {
  std::string text;
  for (auto at = bytes.begin(); at != bytes.end();) {
    auto next = at;
    if (is_inert(boost::locale::utf::utf_traits<char>::decode(next, bytes.end()))) {
      text.append(at, next);
      at = next;
    } else {
      text += formatted("\\x{:02x}", static_cast<unsigned char>(*at++));
    }
  }
  return text;
}

std::string clip(std::string_view text, std::size_t max_lines, std::size_t max_bytes) {
  std::string_view rest = text.substr(0, max_bytes);
  std::size_t kept = rest.size();
  for (std::size_t line = 0; line < max_lines && !rest.empty(); ++line) take_line(rest);
  kept -= rest.size();
  if (kept == text.size()) return std::string(text);
  while (kept > 0 && boost::locale::utf::utf_traits<char>::is_trail(text[kept])) --kept;
  const std::string_view start = text.substr(0, kept);
  return formatted("{}{}[{} left out]\n", start, start.ends_with('\n') ? "" : "\n",
                   count_of(text.size() - kept, "more byte"));
}

std::string shell_word(std::string_view word) {
  const auto is_plain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || contains("_-+=/.,:@%", {&letter, 1});
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  return formatted("'{}'", replace_all(word, "'", "'\\''"));
}

std::string printable_line(std::string_view name) {
  return replace_all(replace_all(printable(name), "\n", "\\x0a"), "\t", "\\x09");
}

std::string one_line(std::string_view text) { return replace_all(trim(text), "\n", " "); }

std::string indented(std::string_view text, std::string_view margin) {
  std::string lines;
  for (const std::string_view line : lines_of(text))
    lines.append(line.empty() ? trim(margin) : margin).append(line) += '\n';
  return lines;
}

std::string with_plain_newlines(std::string_view text) {
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 60;
  const std::string start = replace_all(printable(text.substr(0, longest)), "\t", "\\t");
  return '"' + start + (text.size() > longest ? "\"..." : "\"");
}

}  // namespace mazegrade
