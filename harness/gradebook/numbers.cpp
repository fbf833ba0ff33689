#include "gradebook/numbers.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

// "1,000", "12 345 678", or India's "1,00,000".
bool is_in_thousands(std::string_view whole, char separator) {
  const std::vector<std::string_view> groups = split(whole, separator);
  for (std::size_t at = 1; at + 1 < groups.size(); ++at) {
    if (groups[at].size() != 2 && groups[at].size() != 3) return false;
  }
  return std::ranges::all_of(groups, is_digits) && groups.front().size() <= 3 && !whole.starts_with('0') &&
         groups.back().size() == 3;
}

std::optional<double> number_with(char decimal_mark, std::string_view text) {
  const bool is_negative = text.starts_with('-');
  if (is_negative || text.starts_with('+')) text.remove_prefix(1);
  const std::size_t mark = std::min(text.find(decimal_mark), text.size());
  std::string plain(text.substr(0, mark));
  for (const char separator : {decimal_mark == '.' ? ',' : '.', ' ', '\''}) {
    if (is_in_thousands(plain, separator)) std::erase(plain, separator);
  }
  if (contains(plain, ".") || plain.starts_with('-')) return {};
  if (mark < text.size()) plain.append(".").append(text.substr(mark + 1));
  const std::optional<double> number = number_in<double>(plain);
  constexpr double beyond_any_grade = 1e9;
  if (!number || !(*number < beyond_any_grade)) return {};
  return is_negative ? -*number : *number;
}

}  // namespace

std::optional<double> NumberReadings::value() const {
  if (is_ambiguous()) return {};
  return with_point ? with_point : with_comma;
}

std::optional<char> NumberReadings::decimal_mark() const {
  if (with_point.has_value() == with_comma.has_value()) return {};
  return with_point ? '.' : ',';
}

NumberReadings read_number(std::string_view text) {
  constexpr std::size_t longest = 64;
  if (text.size() > longest) return {};
  // Folding makes every kind of space a plain one.
  const std::string plain = replace_all(replace_all(case_folded(text), "\u2212", "-"), "\u2019", "'");
  return {number_with('.', plain), number_with(',', plain)};
}

std::string_view without_zero_decimals(std::string_view id) {
  const std::string_view whole = id.substr(0, id.find_first_of(".,"));
  return is_digits(whole) && is_among(id.substr(whole.size()), {".0", ".00", ",0", ",00"}) ? whole : id;
}

}  // namespace mazegrade
