#include "feedback/counterexample.hpp"

#include "maze/families.hpp"
#include "maze/shrink.hpp"

namespace mazegrade {
namespace {

constexpr int runs_to_find = 200;
constexpr int runs_to_shrink = 400;

// A trial is hurried, so only a full attempt may be shown to a student.
std::optional<Failure> confirmed(const Subject& subject, Input input, const Terms& terms) {
  input = terms.applied_to(std::move(input));
  Attempt attempt = subject.program.attempt(input, limits_for(input, subject.suite.limits), terms.rules);
  if (attempt.verdict == Verdict::pass) return std::nullopt;
  return Failure{std::move(input), std::move(attempt)};
}

}  // namespace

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
  Input smallest = shrink(
      failure.input, [&](const Input& input) { return trials.run(input).fails_like(original); },
      [&] { return trials.is_spent(); });
  if (smallest == failure.input) return failure;
  return confirmed(subject, std::move(smallest), trials.terms()).value_or(std::move(failure));
}

}  // namespace mazegrade
