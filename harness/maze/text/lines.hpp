// The lines of a typed maze, less its comments, and the way to complain of one.
#pragma once

#include <algorithm>
#include <string_view>

#include "maze/text/read.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {

class MazeLines {
 public:
  MazeLines(const Assignment& assignment, std::string_view text, std::string_view file, int first_line)
      : assignment_(&assignment),
        rest_(text),
        file_(file),
        line_end_(contains(text, "\n") ? '\n' : '\r'),
        number_(first_line - 1) {
    advance();
  }

  bool at_end() const { return at_end_; }
  std::string_view line() const { return line_; }  // With no blanks at its end.
  std::string_view whole_line() const { return whole_; }
  long long number() const { return number_; }
  std::size_t bytes_left() const { return rest_.size(); }
  bool has_comments() const { return has_comments_; }

  void advance() {
    do {
      at_end_ = rest_.empty();
      whole_ = rest_.substr(0, rest_.find(line_end_));
      rest_.remove_prefix(std::min(whole_.size() + 1, rest_.size()));
      if (whole_.ends_with('\r')) whole_.remove_suffix(1);
      for (line_ = whole_;
           !line_.empty() && (line_.back() == ' ' || line_.back() == '\t' || line_.back() == '\r');)
        line_.remove_suffix(1);
      number_ += at_end_ ? 0 : 1;
    } while (!assignment_->input.comment.empty() && notice_comment());
  }

  void skip_blanks() {
    while (line_.empty() && !at_end_) advance();
  }

  MazeLines past_blanks() const {
    MazeLines ahead = *this;
    ahead.skip_blanks();
    return ahead;
  }

  [[noreturn]] void refuse(Flaw flaw, std::string_view cause, std::string_view help,
                           std::size_t understood = 0) const {
    refuse_at(number_, flaw, cause, help, understood);
  }

  [[noreturn]] void refuse_at(long long line, Flaw flaw, std::string_view cause, std::string_view help,
                              std::size_t understood = 0) const {
    throw BadMaze(formatted("{}: {}\nhelp: {}", place(line), cause, help), flaw, {number_, understood});
  }

  std::string place(long long line) const { return formatted("{}:{}", file_, std::max(line, 1LL)); }

  void check_size(double cells) const {
    if (cells <= max_cells) return;
    refuse_line(file_, number_, formatted("the maze has more than the limit of {} cells", max_cells),
                "use a smaller maze");
  }

 private:
  // Where a comment starts as a row may, what could be a row is one.
  bool notice_comment() {
    const bool is_comment =
        trim(line_).starts_with(assignment_->input.comment) &&
        line_.find_first_not_of(assignment_->movement.legend + assignment_->input.grid.separator) !=
            std::string_view::npos;
    has_comments_ = has_comments_ || is_comment;
    return is_comment;
  }

  const Assignment* assignment_;
  std::string_view rest_;
  std::string_view file_;
  char line_end_;
  long long number_;
  std::string_view whole_;
  std::string_view line_;
  bool at_end_ = false;
  bool has_comments_ = false;
};

}  // namespace mazegrade
