#include "support/words.hpp"

#include <cctype>

namespace mazegrade {

std::string_view take_word(std::string_view& text, std::string_view separators) {
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(word.size());
  return word;
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (std::string_view word; !(word = take_word(text, separators)).empty();) words.push_back(word);
  return words;
}

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool has_shape(std::string_view text, std::string_view shape) {
  return std::ranges::equal(text, shape, [](unsigned char letter, unsigned char wanted) {
    if (wanted == '9') return std::isdigit(letter) != 0;
    return wanted == 'f' ? std::isxdigit(letter) != 0 : letter == wanted;
  });
}

}  // namespace mazegrade
