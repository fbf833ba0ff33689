#include "model/limits.hpp"

#include "maze/moves.hpp"

namespace mazegrade {

Limits limits_for(const Input& input, const LimitSettings& settings) {
  // With keys, a search meets each cell once for each set of them.
  Bytes cells = input.mazes.empty() ? input.cell_count() : 0;
  for (const Maze& maze : input.mazes) cells += maze.cells.size() * Moves(maze).carried_count();
  // A maze may be solved by recursion, which can go as deep as the maze is large.
  const Bytes roomy = 64 * MiB + cells * 512;
  const Bytes stack = input.kind ? input.kind->stack.value_or(roomy) : roomy;
  const Bytes expected = input.expected ? input.expected->size() : 0;
  return {.time = settings.time.value_or(settings.slowdown * (1 + static_cast<double>(cells) * 100e-6)),
          .memory = settings.memory.value_or(512 * MiB + cells * 2 * KiB),
          .output = settings.output.value_or(MiB + cells * 256 + 2 * expected),
          .stack = settings.stack.value_or(stack)};
}

Limits tool_limits(Seconds time) {
  return {.time = time, .memory = 2 * GiB, .output = 256 * MiB, .stack = 64 * MiB};
}

}  // namespace mazegrade
