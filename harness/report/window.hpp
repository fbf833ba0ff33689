// The part of a maze that a picture shows, and what lies inside and outside it.
#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"

namespace mazegrade {

// The bottom right of what the picture shows.
Position last_cell(const Picture& picture);

bool is_whole(const Picture& picture);  // It has all the rows and columns.
bool is_shown(const Picture& picture, Position at);

// A drawing also has a margin of one cell, where a path enters or leaves the board.
bool is_in_sight(const Picture& picture, Position at);
bool is_in_sight(const Picture& picture, const Path& path);  // Any of it.

// A cell as it is shown, with S and F for ends that have no character of their own. A space outside the
// picture.
char symbol_at(const Picture& picture, Position at);

// The walls beside a cell: 1 for one to its right, and 2 for one below it.
int sides_at(const Picture& picture, Position at);

// The printed path as far as its faulty line. What follows a fault means nothing.
Path walked_path(const Picture& picture);

// What the faulty line gives, if that is a position.
std::optional<Position> faulty_position(const Picture& picture);

// At most `side` rows and columns of the picture, around the fault.
Picture cropped(Picture picture, int side);

// The entries of the legend's key whose characters are in the picture, such as "S start".
std::vector<std::string> cell_keys(const Picture& picture);

// "rows 10 to 29 and columns 0 to 19 of a 200 x 200 maze". Empty if the picture has the whole maze.
std::string window_text(const Picture& picture);

// "the fault, at (9, 40), is outside the picture". Empty if it is inside, or has no place.
std::string unseen_fault_text(const Picture& picture);

// The picture less all that the program printed.
Picture with_right_path_alone(const JudgedRun& run);

// Each has only a right path, and as its `guilty_cell` the one cell in which they differ, if that is all.
struct ContrastPictures {
  Picture failing{};
  Picture passing{};
};

// Nothing where pictures would leave out some of either input, which may be the very difference.
std::optional<ContrastPictures> pictures_of(const Contrast& contrast);

}  // namespace mazegrade
