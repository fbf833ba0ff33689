// Inputs that are small enough to be typed out, and followed by eye.
#pragma once

#include <optional>

#include "maze/maze.hpp"

namespace mazegrade {

// Each gives nothing where the assignment has no such maze. One is large only if the handout's promises leave
// no choice.

// With as many kinds of cell as can be had.
std::optional<Input> solvable_example(const Kind& kind);
std::optional<Input> unsolvable_example(const Kind& kind);
std::optional<Input> malformed_example(const Kind& kind);

// What is left of `example` at its smallest and plainest, with a path of at least so many moves.
std::optional<Input> cut_down(const Input& example, int moves);

// The same with a move that the path of cut_down(example, 1) lacks, so that no one direction decides all
// examples.
std::optional<Input> another_way(const Input& example);

bool is_small(const Input& input);

}  // namespace mazegrade
