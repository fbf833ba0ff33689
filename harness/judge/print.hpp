// An answer, in the form that an assignment asks for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "maze/trail.hpp"

namespace mazegrade {

// The marks of a drawing, a byte for each cell. Directions that share a mark share its number, and zero is
// none.
class Marks {
 public:
  Marks(const Maze& maze, const OutputFormat& format);

  char number_of(Direction way) const { return numbers_[way]; }
  const std::string& text_of(char number) const { return format_.marks[static_cast<Direction>(number - 1)]; }
  bool may_stand_on(char code) const { return is_markable_[code]; }
  bool may_stand_on(Position at) const { return maze_.contains(at) && is_markable_[maze_[at]]; }
  std::string along(const Trail& trail) const;

 private:
  const Maze& maze_;
  const OutputFormat& format_;
  ByDirection<char> numbers_{};
  ByCell<bool> is_markable_{};
};

// The lines of {input}, or of a grid with no path in it.
std::string echo_of(Slot slot, const OutputFormat& format, const Maze& maze);

// For the maze that is the input's `number`th, from 1. With no trail, what is printed for no solution.
std::string answer_text(const OutputFormat& format, const Maze& maze, int number,
                        const std::optional<Trail>& trail);

// All that a right program prints.
std::string right_answer(const Input& input, Accept accept);

}  // namespace mazegrade
