// A judged answer, drawn in plain text.
#pragma once

#include <string>

#include "judge/picture.hpp"

namespace mazegrade {

// The maze with the printed path, its fault marked, beside the maze with a shortest path; then both paths as
// positions. Whole lines, with no indentation.
std::string draw(const Picture& picture);

// The bottom right of what the picture shows.
Position last_cell(const Picture& picture);

bool is_shown(const Picture& picture, Position at);

// A cell as it is shown, with S and F for ends that have no character of their own. A space outside the
// picture.
char symbol_at(const Picture& picture, Position at);

// The walls beside a cell: 1 for one to its right, and 2 for one below it.
int sides_at(const Picture& picture, Position at);

// "this maze has no solution, so the right answer is to print nothing".
std::string no_solution_text(const Picture& picture);

// The printed path as far as its faulty line. What follows a fault means nothing.
Path walked_path(const Picture& picture);

// "rows 10 to 29 and columns 0 to 19 of a 200 x 200 maze". Empty if the picture has the whole maze.
std::string window_text(const Picture& picture);

}  // namespace mazegrade
