#include "maze/position_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace mazegrade {
namespace {

class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  std::optional<WrittenPosition> position() {
    Position at;
    if (!take('(') || !take_number(at.row) || !take(',')) return std::nullopt;
    const bool spaced = rest_.starts_with(' ');
    rest_.remove_prefix(spaced ? 1 : 0);
    if (!take_number(at.column) || !take(')') || !rest_.empty()) return std::nullopt;
    const Layout usual = spaced ? Layout::spaced : Layout::tight;
    return WrittenPosition{at, loose_ ? Layout::loose : usual, spare_zeros_};
  }

 private:
  bool take(char mark) {
    for (; !rest_.empty() && (rest_[0] == ' ' || rest_[0] == '\t'); rest_.remove_prefix(1)) loose_ = true;
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  bool take_number(int& number) {
    const bool negative = take('-');
    long long size = 0;
    std::size_t digits = 0;
    for (; digits < rest_.size() && rest_[digits] >= '0' && rest_[digits] <= '9'; ++digits) {
      size = std::min<long long>(size * 10 + (rest_[digits] - '0'), far_away);
    }
    if (rest_.starts_with('0') && (negative || digits > 1)) spare_zeros_ = true;
    rest_.remove_prefix(digits);
    number = static_cast<int>(negative ? -size : size);
    return digits > 0;
  }

  std::string_view rest_;
  bool loose_ = false;
  bool spare_zeros_ = false;
};

}  // namespace

std::optional<WrittenPosition> read_position(std::string_view text) { return Scanner(text).position(); }

void append_position(std::string& text, Position at, Layout layout) {
  constexpr int widest_number = 11;
  std::array<char, 2 * widest_number + 4> buffer{'('};
  char* end = std::to_chars(&buffer[1], &buffer[1] + widest_number, at.row).ptr;
  *end++ = ',';
  if (layout != Layout::tight) *end++ = ' ';
  end = std::to_chars(end, end + widest_number, at.column).ptr;
  *end++ = ')';
  text.append(buffer.data(), static_cast<std::size_t>(end - buffer.data()));
}

std::string to_text(Position at) {
  std::string text;
  append_position(text, at);
  return text;
}

}  // namespace mazegrade
