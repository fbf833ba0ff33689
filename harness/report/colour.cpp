#include "report/colour.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

struct Paint {
  std::string_view opening;
  std::string_view code;
};

constexpr std::array<Paint, 8> paints{{{"pass ", "32"},
                                       {"FAIL ", "1;31"},
                                       {"skip ", "33"},
                                       {"note ", "36"},
                                       {"Points", "1"},
                                       {"Look at this first", "1"},
                                       {"Score", "1"},
                                       {"Not graded", "1;31"}}};

}  // namespace

bool wants_colour(int descriptor) {
  return isatty(descriptor) != 0 && environment_value("NO_COLOR").empty() &&
         environment_value("TERM") != "dumb";
}

std::string coloured(std::string_view text) {
  std::string painted;
  for (std::string_view line : lines_of(text)) {
    const auto* paint =
        std::ranges::find_if(paints, [&](const Paint& one) { return line.starts_with(one.opening); });
    if (paint != paints.end()) {
      painted += formatted("\x1b[{}m{}\x1b[0m", paint->code, paint->opening);
      line.remove_prefix(paint->opening.size());
    }
    painted.append(line) += '\n';
  }
  return painted;
}

void print_coloured(const std::string& text) {
  write_descriptor(STDOUT_FILENO, "to standard output", wants_colour(STDOUT_FILENO) ? coloured(text) : text);
}

}  // namespace mazegrade
