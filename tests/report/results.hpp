// Results to report on. Their answers are judged by the real judge.
#pragma once

#include <string>
#include <string_view>

#include "model/result.hpp"

namespace mazegrade::testing {

inline constexpr std::string_view handout = "LSUR\n?RXR\nLS*U\nL?RR\n";

// One corridor that runs to and fro.
Maze winding_maze(const Kind& kind, int rows, int columns);

Attempt attempt_of(const Kind& kind, std::string_view input, std::string_view output);
Attempt attempt_at(const Input& maze, std::string_view output, Rules rules = {});
Attempt attempt_at(std::string_view maze, std::string_view output, Rules rules = {});

// Has something of everything, with a hidden group "unseen".
Result mixed_result();

Result failed_build();
Result broken_grader();

// Every text that a student can shape is `text`.
Result result_saying(const std::string& text);

// One group for each hundred cases, on 30 x 30 mazes. Every `fail_every`th answer is wrong; with 0, none is.
Result large_result(int cases, int fail_every);

}  // namespace mazegrade::testing
