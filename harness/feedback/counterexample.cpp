#include "feedback/counterexample.hpp"

#include "maze/families.hpp"
#include "maze/optimum.hpp"
#include "maze/shrink.hpp"

namespace mazegrade {
namespace {

constexpr int runs_to_find = 200;
constexpr int runs_to_shrink = 400;

}  // namespace

Cost length_of_answer(const Input& input) {
  Cost length = 0;
  for (const Maze& maze : input.mazes) length = std::max(length, 1 + least_cost(maze).value_or(-1));
  return input.flaw ? 0 : std::min<Cost>(length, 3);
}

std::optional<Failure> confirmed(const Subject& subject, Input input, const Terms& terms) {
  input = terms.applied_to(std::move(input));
  JudgedRun run = subject.program.run_and_judge(input, limits_for(input, subject.suite.limits), terms.rules);
  if (run.verdict == Verdict::pass) return std::nullopt;
  return Failure{std::move(input), std::move(run)};
}

std::optional<Failure> find_failure(const Subject& subject, Trials& trials, int side) {
  trials.allow(runs_to_find);
  const FreshInputs fresh(trials.terms().kind, side);
  for (int index = 0; index < runs_to_find && !trials.is_spent(); ++index) {
    Input input = fresh.at(index, side).input;
    if (trials.run(input).failed()) return confirmed(subject, std::move(input), trials.terms());
  }
  return std::nullopt;
}

Failure shrink_failure(const Subject& subject, Trials& trials, Failure failure) {
  trials.allow(runs_to_shrink);
  const Trial& original = trials.run(failure.input);
  if (!original.failed()) return failure;
  const bool is_about_form =
      original.fault == Fault::bad_format || (failure.run.slip != Slip::none && trials.reading().is_plain());
  const Cost least_length = is_about_form ? length_of_answer(failure.input) : 0;
  const auto keeps = [&](const Input& input) {
    return (least_length == 0 || length_of_answer(input) >= least_length) &&
           trials.run(input).fails_like(original);
  };
  Input smallest = shrink(failure.input, keeps, [&] { return trials.is_spent(); });
  if (smallest == failure.input) return failure;
  return confirmed(subject, std::move(smallest), trials.terms()).value_or(std::move(failure));
}

}  // namespace mazegrade
