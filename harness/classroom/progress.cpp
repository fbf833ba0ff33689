#include "classroom/progress.hpp"

#include <unistd.h>

#include <cmath>
#include <cstdio>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t bar_width = 24;
constexpr const char* clear_line = "\r\x1b[K";

std::string time_left(double seconds) {
  return seconds < 90 ? formatted("{:.0f} s", std::ceil(seconds)) : formatted("{:.0f} min", seconds / 60);
}

}  // namespace

Progress::Progress(std::size_t total) : total_(total), shows_bar_(total > 0 && isatty(STDERR_FILENO) == 1) {
  if (shows_bar_) draw_bar();
}

Progress::~Progress() {
  if (shows_bar_) std::fputs(clear_line, stderr);
}

void Progress::step(std::string_view news) {
  const std::scoped_lock lock(mutex_);
  ++done_;
  if (shows_bar_) return draw_bar();
  std::fputs(formatted("[{}/{}] {}\n", done_, total_, printable(news)).c_str(), stderr);
}

void Progress::draw_bar() const {
  std::string line = formatted("{}[{:-<{}}] {}/{}", clear_line, std::string(bar_width * done_ / total_, '#'),
                               bar_width, done_, total_);
  if (done_ > 0) {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
    line += formatted(", about {} left", time_left(spent.count() * static_cast<double>(total_ - done_) /
                                                   static_cast<double>(done_)));
  }
  std::fputs(line.c_str(), stderr);
}

}  // namespace mazegrade
