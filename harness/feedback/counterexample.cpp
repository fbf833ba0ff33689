#include "feedback/counterexample.hpp"

#include "maze/families.hpp"
#include "maze/shrink.hpp"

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

}  // namespace mazegrade
