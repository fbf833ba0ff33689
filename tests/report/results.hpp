// Results to report on. Their answers are judged by the real judge.
#pragma once

#include <string>
#include <string_view>

#include "model/result.hpp"

namespace mazegrade::testing {

inline constexpr std::string_view handout = "LSUR\n?RXR\nLS*U\nL?RR\n";

// One corridor that runs to and fro.
Maze winding_maze(const Kind& kind, int rows, int columns);

JudgedRun run_of(const Kind& kind, std::string_view input, std::string_view output);
JudgedRun run_on(const Input& maze, std::string_view output, Rules rules = {});
JudgedRun run_on(std::string_view maze, std::string_view output, Rules rules = {});

// Works out its points. Every group is worth 20.
Result tallied(Result result);

// Has something of everything, with a hidden group "unseen".
Result mixed_result();

// Every case passes, and only no-plain-arrays is lost.
Result arrays_only();

// A memory limit costs 2 points on a large maze, and linear-time 10. Its last run was stopped.
Result slow_result();

// A slip in printing, which is forgiven, and a fault of the search with two diagnoses and two mazes.
Result two_mistakes();

Result failed_build();
Result broken_grader();

// Every text that a student can shape is `text`.
Result result_saying(const std::string& text);

// One group for each hundred cases, on 30 x 30 mazes. Every `fail_every`th answer is wrong; with 0, none is.
Result large_result(int cases, int fail_every);

}  // namespace mazegrade::testing
