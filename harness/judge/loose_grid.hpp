// The part of a loose reading that takes a redrawn grid.
#pragma once

#include <string>
#include <string_view>

#include "maze/maze.hpp"

namespace mazegrade {

// What may stand between the cells of a grid without being one.
inline constexpr std::string_view grid_punctuation = " \t\r,'\"[]()|";

// Takes the grid off the front of `text`, and appends it in the right form to `written`. With
// `takes_any_mark`, one character that is no cell may stand for the mark.
bool take_grid(const OutputFormat& format, const Maze& maze, bool takes_any_mark, std::string_view& text,
               std::string& written);

}  // namespace mazegrade
