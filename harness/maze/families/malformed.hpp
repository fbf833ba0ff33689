// Spoils a maze, in a way for which its assignment has an answer.
#pragma once

#include <cstdint>

#include "maze/maze.hpp"

namespace mazegrade {

// It has one flaw and no other, since a handout seldom says which of two comes first.
std::optional<Input> with_flaw(const Maze& maze, std::uint64_t seed);

}  // namespace mazegrade
