// The words of a text, and what one is: a number, a given shape, or one of a list.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

namespace mazegrade {

// Takes the next word off `text`. Empty only when there are no more.
std::string_view take_word(std::string_view& text, std::string_view separators);
std::vector<std::string_view> words_of(std::string_view text, std::string_view separators);

// Nothing unless all of `text` is a decimal number that fits.
template <class Number>
std::optional<Number> number_in(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

bool is_digits(std::string_view text);

// Whether `text` is spelled as `shape`, in which 9 stands for any digit and f for any hexadecimal one.
bool has_shape(std::string_view text, std::string_view shape);

template <class List = std::initializer_list<std::string_view>>
bool is_among(std::string_view word, const List& list) {
  return std::ranges::find(list, word) != list.end();
}

}  // namespace mazegrade
