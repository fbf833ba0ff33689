// The options of the commands that take or make one maze, with no suite's cases.
#pragma once

#include "cli/command.hpp"
#include "judge/judgement.hpp"
#include "maze/maze.hpp"

namespace mazegrade {

struct MazeOptions {
  std::string kind;
  std::string maze;
  std::string accept;

  Option kind_option(std::string_view by_default);
  Option maze_option();
  Option accept_option();

  // With no --kind, the maze says which built-in it is for. Throws InputError.
  Input read_input() const;
};

// The value of --accept, or if that is empty the assignment's own. Throws InputError if it cannot have that.
Accept accept_for(const Assignment& assignment, const std::string& word);

}  // namespace mazegrade
