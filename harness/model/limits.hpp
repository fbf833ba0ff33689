#pragma once

#include <optional>

#include "maze/maze.hpp"
#include "support/units.hpp"

namespace mazegrade {

// What one run may use.
struct Limits {
  Seconds time = 0;  // Of CPU.
  Bytes memory = 0;
  Bytes output = 0;  // Each stream, and each file that the program writes.
  Bytes stack = 0;
};

// What a suite says; the rest is left to the defaults.
struct LimitSettings {
  std::optional<Seconds> time{};
  std::optional<Bytes> memory{};
  std::optional<Bytes> output{};
  std::optional<Bytes> stack{};
  double slowdown = 1;  // The language's, which multiplies the default time.
};

// The defaults grow with the maze. A setting is taken as it stands.
Limits limits_for(const Input& input, const LimitSettings& settings);

// For make, compilers and parsers.
Limits tool_limits(Seconds time);

}  // namespace mazegrade
