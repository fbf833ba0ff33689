// Reads mazes as people type them.
#pragma once

#include <string_view>
#include <utility>

#include "maze/maze.hpp"
#include "support/error.hpp"

namespace mazegrade {

struct BadMaze : InputError {
  BadMaze(const std::string& message, Flaw kind, std::pair<long long, std::size_t> reached)
      : InputError(message), flaw(kind), progress(std::move(reached)) {}

  Flaw flaw;
  std::pair<long long, std::size_t> progress;  // The line, and how much of it made sense.
};

// `text` is decoded. Throws BadMaze, or InputError for a maze past a limit. Each names `file`, and counts
// lines from `first_line`.
Input read_input(const Kind& kind, std::string_view text, std::string_view file, int first_line = 1);

// The same, but a malformed maze for which the assignment has an answer is an input too.
Input read_any_input(const Kind& kind, std::string_view text, std::string_view file, int first_line = 1);

// Text that a program gets as it stands, but for its line ends.
std::string as_typed(std::string_view text);

// Throws InputError if the maze has more states than a search may take on.
void check_states(const Maze& maze, std::string_view place);

}  // namespace mazegrade
