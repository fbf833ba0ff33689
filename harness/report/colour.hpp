// Colour for a terminal. It only repeats what the words say, so the same passages make a plain text too.
#pragma once

#include <string>
#include <vector>

#include "report/outline.hpp"

namespace mazegrade {

enum class Tone { none, good, bad, doubtful, remark, heading };
template <>
inline constexpr std::array names<Tone>{"", "32", "1;31", "33", "36", "1"};

struct Passage {
  std::string text{};
  Tone tone = Tone::none;
};

// Words with a tone are ours. A student's text is only ever in a passage that has none.
struct Passages : std::vector<Passage> {
  Passages& add(std::string text, Tone tone = Tone::none);
  Passages& add(const Passages& more);

  // Opens `lines` with a word such as "pass" or "FAIL".
  Passages& add(Mark mark, std::string_view lines);

  std::string plain() const;
  std::string coloured() const;
};

// Only on a terminal, and never under NO_COLOR.
bool wants_colour(int descriptor);

// Writes to standard output at once, in colour if that is wanted.
void print_coloured(const Passages& passages);

}  // namespace mazegrade
