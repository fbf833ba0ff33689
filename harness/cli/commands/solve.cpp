#include <unistd.h>

#include <memory>

#include "cli/maze_options.hpp"
#include "judge/print.hpp"
#include "support/files.hpp"

namespace mazegrade {
namespace {

ExitStatus solve(const MazeOptions& options) {
  const Input input = options.read_input();
  write_descriptor(STDOUT_FILENO, "the answer", right_answer(input, accept_for(*input.kind, options.accept)));
  return ExitStatus::passed;
}

Command describe() {
  const auto options = std::make_shared<MazeOptions>();
  return {.name = "solve",
          .summary = "Print a right answer to a maze",
          .options = {options->maze_option(), options->kind_option("the built-in that can read the maze"),
                      options->accept_option()},
          .examples = "mazegrade solve maze.txt\nmazegrade solve maze.txt --kind course/assignment.yaml",
          .run = [options] { return solve(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
