// Reads an answer for its numbers, moves and marks alone, and writes it again in the right form. Nothing is
// left out, added or put in another order, so it stays the same answer, right or wrong.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "maze/maze.hpp"

namespace mazegrade {

enum class Looseness {
  none,
  punctuation,  // Blanks, line breaks, brackets and the like, and letter case.
  words,        // The fixed words too, and the character that marks a path.
};

// Nothing if `output` cannot be read even so.
std::optional<std::string> rewritten(const OutputFormat& format, const Input& input, std::string_view output,
                                     Looseness looseness);

// Whether `line` is like `pattern`, which has no grid, in all but its punctuation.
bool is_loosely_like(const OutputFormat& format, const Pattern& pattern, std::string_view line);

// The forms of the answer where there is no path, and where the maze is refused.
std::vector<const Patterns*> pathless_forms(const OutputFormat& format);

}  // namespace mazegrade
