// Short ways to the mazes of the two first handouts, which most tests are written with.
#pragma once

#include <string>
#include <string_view>

#include "maze/families.hpp"
#include "maze/optimum.hpp"
#include "maze/text/write.hpp"

namespace mazegrade {

Kind turns();
Kind walls();

// From the text of a description.
Kind described(std::string_view yaml);

// Of any built-in assignment.
Maze read_maze(std::string_view text, std::string_view file = "maze");
Maze fresh_maze(const Kind& kind, std::uint64_t seed, std::uint64_t index, int side);

// Empty if there is none.
Path shortest_path(const Maze& maze);

// One "(row, column)" a line.
std::string to_text(const Path& path);

}  // namespace mazegrade
