// All that a report needs to draw a judged answer, in a size that does not grow with the maze.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/judgement.hpp"
#include "judge/notation.hpp"
#include "maze/maze.hpp"

namespace mazegrade {

// What a picture's characters are.
struct Legend {
  std::string walls{};
  std::string traps{};
  std::string goals{};
  std::string floor{};  // Not worth drawing.
  std::string key{};    // Says what those are that the maze's own text does not have.
  bool operator==(const Legend&) const = default;
};

struct Picture {
  std::string kind{};
  int rows = 0;  // Of the whole maze.
  int columns = 0;
  Position corner{};                 // Where `cells` begins.
  std::vector<std::string> cells{};  // The whole maze, or at most 20 x 20 of one level, around the fault.
  std::vector<std::string> sides{};  // For each of those, a digit: 1 for a wall to its right, and 2 below it.
  std::optional<Position> start{};   // Only where no cell's character says so.
  std::optional<Position> finish{};
  Legend legend{};
  Notation notation{};
  bool lists_lines = true;  // The answer's lines are the path's positions.
  bool shows_all =
      true;  // The input has nothing that the picture lacks, such as other mazes, levels or costs.
  std::string right_path = "a shortest path";
  std::string for_no_path{};  // What is printed where there is none.
  PathPiece printed{};        // Positions are the whole maze's, and may lie outside the picture.
  PathPiece shortest{};
  int fault_line = 0;                     // Counted as the pieces' lines are.
  std::optional<Position> guilty_cell{};  // The cell to mark: the one whose rule was broken.
};

// Nothing where the fault is not in the answer to one maze.
std::optional<Picture> picture_of(const Input& input, const Judgement& judgement, Accept accept);

}  // namespace mazegrade
