#pragma once

#include "support/names.hpp"

namespace mazegrade {

// A way of printing an answer wrongly that leaves no doubt about which answer is meant.
enum class Slip { none, extra_lines, spacing, wording, counting, swapped, backwards, first_line_missing };
template <>
inline constexpr std::array names<Slip>{"none",          "extra-lines",       "spacing",
                                        "wording",       "counting",          "row-column-swapped",
                                        "path-reversed", "first-line-missing"};

}  // namespace mazegrade
