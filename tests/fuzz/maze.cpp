// Any bytes are refused as bad input, or are a maze that reads back from its clean form and can be solved.
#include <cstdint>
#include <cstdlib>

#include "judge/answer.hpp"
#include "maze/maze_text.hpp"
#include "maze/solve.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace mazegrade;
  Maze maze;
  try {
    maze = read_maze(decode_text({bytes, bytes + size}), "fuzz");
  } catch (const InputError&) {
    return 0;
  }
  if (maze.cells.size() > 100'000) return 0;  // A few bytes can declare millions of walls.
  if (read_maze(to_text(maze), "clean") != maze) std::abort();
  if (judge_answer(maze, to_text(shortest_path(maze)), {}).fault != Fault::none) std::abort();
  return 0;
}
