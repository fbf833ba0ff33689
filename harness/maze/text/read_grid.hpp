// Reads the rows of a maze.
#pragma once

#include <vector>

#include "maze/text/lines.hpp"

namespace mazegrade {

// Adds a level to `maze`. A height or a width of zero is not known yet, and is taken from the text. The
// number of each row's line is added to `line_numbers`.
void read_level(Maze& maze, MazeLines& lines, std::vector<long long>& line_numbers);

// Once all levels are read, turns sums of bits into walls, and shows each wall to both of its cells.
void finish_sides(Maze& maze);

}  // namespace mazegrade
