// Judges the answer to one maze of an input.
#pragma once

#include "judge/judgement.hpp"
#include "judge/output_lines.hpp"
#include "maze/maze.hpp"

namespace mazegrade {

// For the input's `number`th maze, from 1. A right answer is taken off `lines`.
Judgement judge_maze(const Maze& maze, int number, bool is_last, Rules rules, OutputLines& lines);

}  // namespace mazegrade
