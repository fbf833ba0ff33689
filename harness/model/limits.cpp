#include "model/limits.hpp"

namespace mazegrade {

Limits limits_for(const Maze& maze, const LimitSettings& settings) {
  const Bytes cells = maze.cells.size();
  // Walls is solved by recursion, which may go as deep as the maze is large.
  const Bytes stack = maze.kind == Kind::walls ? 64 * MiB + cells * 512 : 8 * MiB;
  return {.time = settings.time.value_or(1 + static_cast<double>(cells) * 100e-6),
          .memory = settings.memory.value_or(512 * MiB + cells * 2 * KiB),
          .output = settings.output.value_or(MiB + cells * 256),
          .stack = settings.stack.value_or(stack)};
}

Limits tool_limits(Seconds time) {
  return {.time = time, .memory = 2 * GiB, .output = 256 * MiB, .stack = 64 * MiB};
}

}  // namespace mazegrade
