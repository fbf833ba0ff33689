#include "judge/output_lines.hpp"

#include <utility>

#include "support/text.hpp"
#include "support/units.hpp"

namespace mazegrade {
namespace {

bool is_space(char letter) { return letter == '\n' || letter == '\r' || letter == ' ' || letter == '\t'; }

}  // namespace

bool OutputLines::read_more() {
  const std::string_view piece = is_exhausted_ ? "" : more_();
  is_exhausted_ = piece.empty();
  buffer_ += piece;
  return !is_exhausted_;
}

std::size_t OutputLines::end_of_line(std::size_t start) {
  for (std::size_t searched = start;;) {
    if (const std::size_t end = buffer_.find('\n', searched); end != std::string::npos) return end + 1;
    searched = buffer_.size();
    if (!read_more()) return searched;
  }
}

void OutputLines::load() {
  if (start_ > 64 * KiB && start_ > buffer_.size() / 2) buffer_.erase(0, std::exchange(start_, 0));
  next_ = end_of_line(start_);
  for (length_ = next_ - start_; length_ > 0 && is_space(buffer_[start_ + length_ - 1]);) --length_;
}

bool OutputLines::continue_with(std::string_view text, Leeway leeway, bool then_end) {
  std::size_t start = start_;
  const auto next_line = [&] {
    const std::size_t end = end_of_line(start);
    const std::size_t first = std::exchange(start, end);
    return trim_end(std::string_view(buffer_).substr(first, end - first));
  };
  while (!text.empty()) {
    std::string_view line = next_line();
    if (!take_text(take_line(text), line, leeway) || !line.empty()) return false;
  }
  while (then_end && (start < buffer_.size() || read_more())) {
    if (!next_line().empty()) return false;
  }
  return true;
}

}  // namespace mazegrade
