// What a handout says of its mazes. No maze of our own making may fail a program that counts on it.
#pragma once

#include "maze/maze.hpp"

namespace mazegrade {

bool has_promised_size(const Assignment& assignment, Size size);

// Among the cells that are no walls, by steps along rows, columns and levels.
bool has_loop(const Maze& maze);

// Whether it is well formed, and keeps every promise but that of its size.
bool keeps_promises(const Maze& maze);

}  // namespace mazegrade
