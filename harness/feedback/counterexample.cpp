#include "feedback/counterexample.hpp"

#include "maze/families.hpp"
#include "maze/maze_text.hpp"
#include "maze/shrink.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace mazegrade {
namespace {

constexpr int runs_to_find = 200;
constexpr int runs_to_shrink = 400;

// A trial is hurried, so only a full attempt may be shown to a student.
std::optional<Failure> confirmed(const Subject& subject, Maze maze, Rules rules) {
  Attempt attempt = subject.program.attempt(maze, limits_for(maze, subject.suite.limits), rules);
  if (attempt.verdict == Verdict::pass) return std::nullopt;
  return Failure{std::move(maze), std::move(attempt)};
}

std::string command_for(const Failure& failure, const Subject& subject, Rules rules) {
  const Suite& suite = subject.suite;
  constexpr std::string_view file = "small-maze.txt";
  const std::string lines = replace_all(failure.attempt.maze, "\n", "\\n");
  const std::string run = contains(suite.run, "{maze}") ? replace_all(suite.run, "{maze}", file)
                                                        : formatted("{} < {}", suite.run, file);
  std::string command = formatted("printf '{}' > {} && {}{}", lines, file,
                                  subject.sources.empty() ? "" : suite.build + " && ", run);
  if (failure.attempt.fault == Fault::none) return command;
  return formatted("{} | {} judge {}{}{}", command, program_word(), file,
                   rules.accept == Accept::any_path ? " --accept any-path" : "",
                   rules.spacing == Spacing::any ? " --spacing any" : "");
}

}  // namespace

std::optional<Failure> find_failure(const Subject& subject, Trials& trials, int side) {
  trials.allow(runs_to_find);
  for (int index = 0; index < runs_to_find && !trials.is_spent(); ++index) {
    Maze maze = fresh_maze(subject.suite.kind, side, index, side);
    if (trials.run(maze).failed()) return confirmed(subject, std::move(maze), trials.rules());
  }
  return std::nullopt;
}

Failure shrink_failure(const Subject& subject, Trials& trials, Failure failure) {
  trials.allow(runs_to_shrink);
  const Trial& original = trials.run(failure.maze);
  if (!original.failed()) return failure;
  Maze smallest = shrink(
      failure.maze, [&](const Maze& maze) { return trials.run(maze).fails_like(original); },
      [&] { return trials.is_spent(); });
  if (smallest == failure.maze) return failure;
  return confirmed(subject, std::move(smallest), trials.rules()).value_or(std::move(failure));
}

Counterexample counterexample_of(Failure failure, const Subject& subject, Rules rules) {
  failure.attempt.maze = to_text(failure.maze);
  return {failure.attempt, printable(command_for(failure, subject, rules))};
}

}  // namespace mazegrade
