// A judged answer, drawn in plain text.
#pragma once

#include <string>

#include "report/window.hpp"

namespace mazegrade {

// The maze with the printed path, its fault marked, beside the maze with a shortest path; then both paths as
// positions. Whole lines, with no indentation.
std::string draw(const Picture& picture);

// The two mazes side by side, each with a right path.
std::string draw(const ContrastPictures& pair);

// As much of the picture, around its fault, as has its mazes drawn in so many lines.
Picture cropped_to_fit(const Picture& picture, std::size_t lines);

}  // namespace mazegrade
