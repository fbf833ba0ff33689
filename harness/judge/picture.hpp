// All that a report needs to draw a judged answer, in a size that does not grow with the maze.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/answer.hpp"

namespace mazegrade {

struct Picture {
  Kind kind = Kind::turns;
  int rows = 0;  // Of the whole maze.
  int columns = 0;
  Position corner{};                 // Where `cells` begins.
  std::vector<std::string> cells{};  // The whole maze, or at most 20 x 20 around the fault.
  Position start{};                  // Only for walls.
  Position finish{};
  PathPiece printed{};  // Positions are the whole maze's, and may lie outside the picture.
  PathPiece shortest{};
  int fault_line = 0;
  std::optional<Position> guilty_cell{};  // The cell to mark: the one whose rule was broken.
};

Picture picture_of(const Maze& maze, const Judgement& judgement);

}  // namespace mazegrade
