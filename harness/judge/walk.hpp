// Follows a printed path through a maze, a position at a time, and words the first rule that it breaks.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/answer.hpp"
#include "maze/moves.hpp"

namespace mazegrade {

struct Misstep {
  Fault fault = Fault::none;
  std::string message{};
  std::optional<Position> guilty_cell{};
};

class Walk {
 public:
  explicit Walk(const Maze& maze);

  // Takes the answer's next line, which reads as `to`. The walk is over after a misstep.
  std::optional<Misstep> go(Position to, std::string_view written);

  // What is wrong with ending here, after at least one line.
  std::optional<Misstep> stop() const;

 private:
  std::optional<Misstep> begin(Position at, std::string_view written) const;
  std::optional<Misstep> move(Position to, std::string_view written);
  bool has_arrived() const { return maze_.contains(at_) && is_goal(maze_, at_); }
  std::string ways_on() const;
  std::string_view goal_word() const { return maze_.kind == Kind::turns ? "goal" : "finish"; }

  const Maze& maze_;
  int line_ = 0;
  Position at_;
  Heading heading_ = Heading::north;
  std::vector<bool> visited_;  // Only for walls.
};

}  // namespace mazegrade
