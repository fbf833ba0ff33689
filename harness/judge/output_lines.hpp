// A program's output, a line at a time. Blanks at the end of a line never matter, and nor do blank lines at
// the end, so past its end it has empty lines for ever.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "assignment/pattern.hpp"

namespace mazegrade {

class OutputLines {
 public:
  explicit OutputLines(const std::function<std::string_view()>& more) : more_(more) { load(); }

  int number() const { return number_; }

  // It lasts until the next call of any other member.
  std::string_view line() const { return std::string_view(buffer_).substr(start_, length_); }

  void advance() {
    start_ = next_;
    ++number_;
    load();
  }

  // Whether the lines from this one on begin with those of `text`; and with `then_end`, have no more.
  bool continue_with(std::string_view text, Leeway leeway, bool then_end = false);
  bool have_ended() { return continue_with("", Leeway::none, true); }

 private:
  void load();
  bool read_more();

  // Where the line that starts at `start` ends, past its newline. Reads as much as that takes.
  std::size_t end_of_line(std::size_t start);

  const std::function<std::string_view()>& more_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t length_ = 0;
  std::size_t next_ = 0;
  int number_ = 1;
  bool is_exhausted_ = false;
};

}  // namespace mazegrade
