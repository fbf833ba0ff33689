#include "support/words.hpp"

#include <cctype>

namespace mazegrade {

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
