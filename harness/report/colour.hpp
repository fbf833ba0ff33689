// Colour for a terminal. It only repeats what the words say, so it is added to finished text.
#pragma once

#include <string>
#include <string_view>

namespace mazegrade {

// Only on a terminal, and never under NO_COLOR.
bool wants_colour(int descriptor);

// Paints the words that open a line, such as "pass" and "FAIL". A student's text is always indented.
std::string coloured(std::string_view text);

// Writes to standard output at once, in colour if that is wanted.
void print_coloured(const std::string& text);

}  // namespace mazegrade
