#include "assignment/pattern.hpp"

#include <algorithm>
#include <charconv>

namespace mazegrade {
namespace {

constexpr std::size_t most_digits = 17;
constexpr long long huge = 100'000'000'000'000'000;  // What any longer number reads as.

bool is_blank(char letter) { return letter == ' ' || letter == '\t'; }
bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
char upper(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

void skip_blanks(std::string_view& text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
}

bool take_number(std::string_view& text, long long& number, Leeway leeway) {
  const std::size_t first = text.starts_with('-') ? 1 : 0;
  std::size_t end = first;
  std::uint64_t digits = 0;
  for (; end < text.size() && is_digit(text[end]); ++end) digits = digits * 10 + (text[end] - '0');
  const bool is_huge = end > most_digits && end > std::min(text.find_first_not_of("-0"), end) + most_digits;
  const long long size = is_huge ? huge : static_cast<long long>(digits);
  if (end == first || (leeway != Leeway::typing && text[first] == '0' && end > 1)) return false;
  number = first == 0 ? size : -size;
  text.remove_prefix(end);
  return true;
}

// The longest that is there.
bool take_word(const std::vector<std::string>& words, std::string_view& text, long long& value) {
  std::size_t longest = 0;
  for (const std::string& word : words) {
    if (word.size() <= longest || text.empty() || word.front() != text.front() || !text.starts_with(word))
      continue;
    longest = word.size();
    value = &word - words.data();
  }
  text.remove_prefix(longest);
  return longest > 0;
}

}  // namespace

bool has_slot(const Pattern& pattern, Slot slot) {
  return std::ranges::find(pattern, slot, &Part::slot) != pattern.end();
}

bool has_slot(const Patterns& patterns, Slot slot) {
  return std::ranges::any_of(patterns, [&](const Pattern& pattern) { return has_slot(pattern, slot); });
}

bool take_text(std::string_view wanted, std::string_view& text, Leeway leeway) {
  for (const char letter : wanted) {
    if (!text.empty() && text.front() == letter) {
      text.remove_prefix(1);
      continue;
    }
    if (is_blank(letter) && (text.empty() || leeway != Leeway::none)) continue;
    if (leeway == Leeway::none) return false;
    skip_blanks(text);
    if (text.empty()) return false;
    if (text.front() != letter && (leeway != Leeway::typing || upper(text.front()) != upper(letter)))
      return false;
    text.remove_prefix(1);
  }
  return true;
}

// A million lines may pass through here. The copy of `text` can stay in registers.
[[gnu::flatten]] bool take(std::span<const Part> parts, std::string_view& text, Values& values,
                           Leeway leeway) {
  std::string_view rest = text;
  const bool is_whole = std::ranges::all_of(parts, [&](const Part& part) {
    if (part.slot == Slot::text) return take_text(part.text, rest, leeway);
    if (is_list(part.slot)) return false;
    if (leeway != Leeway::none) skip_blanks(rest);
    long long value = 0;
    if (!(is_word(part.slot) ? take_word(part.words, rest, value) : take_number(rest, value, leeway)))
      return false;
    values[part.slot] = value - part.offset;
    return true;
  });
  text = rest;
  return is_whole;
}

void append(std::string& text, std::span<const Part> parts, const Values& values) {
  for (const Part& part : parts) {
    if (is_number(part.slot)) {
      std::array<char, 20> digits{};
      text.append(
          digits.data(),
          std::to_chars(digits.begin(), digits.end(), values[part.slot] + part.offset).ptr - digits.data());
    } else {
      text += is_word(part.slot) ? part.words.at(values[part.slot]) : part.text;
    }
  }
}

std::string filled(std::span<const Part> parts, const Values& values) {
  std::string text;
  append(text, parts, values);
  return text;
}

std::string lines_filled(const Patterns& patterns, const Values& values) {
  std::string text;
  for (const Pattern& pattern : patterns) text += filled(pattern, values) + '\n';
  return text;
}

std::string outline_of(std::span<const Part> parts) {
  std::string text;
  for (const Part& part : parts) {
    if (part.slot == Slot::text) {
      text += part.text;
    } else {
      std::ranges::transform(name_of(part.slot), std::back_inserter(text), upper);
    }
  }
  return text;
}

}  // namespace mazegrade
