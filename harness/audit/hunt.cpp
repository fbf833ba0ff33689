#include "audit/hunt.hpp"

#include <algorithm>
#include <chrono>

#include "support/error.hpp"

namespace mazegrade {
namespace {

using Clock = std::chrono::steady_clock;

Seconds since(Clock::time_point start) {
  return std::chrono::duration<Seconds>(Clock::now() - start).count();
}

Result graded(const Suite& suite, const HuntPlan& plan) {
  Result result = plan.grade(suite);
  if (!result.grader_error.empty()) throw HostError(result.grader_error);
  return result;
}

}  // namespace

Quarry hunt(Suite suite, const HuntPlan& plan) {
  const Rules rules = mildest_rules(suite);
  suite.groups = {{.name = "hunt", .rules = rules}};
  suite.requirements.clear();
  std::vector<Case>& cases = suite.groups.front().cases;

  Quarry quarry;
  const auto start = Clock::now();
  // Batches begin with one maze, so that a program that hangs on most is not waited for on many.
  for (std::uint64_t batch = 1; quarry.tried < plan.most_mazes && since(start) < plan.most_time;) {
    const auto batch_start = Clock::now();
    cases.clear();
    for (std::uint64_t index = quarry.tried; index < plan.most_mazes && cases.size() < batch; ++index) {
      cases.push_back(
          {std::to_string(index + 1), fresh_maze(suite.kind, plan.seed, index, plan.side), suite.limits});
    }
    suite.feedback = Feedback::brief;
    quarry.result = graded(suite, plan);
    if (!quarry.result.build.ok) break;
    const auto failed = [](const CaseResult& one) { return has_failed(one.attempt); };
    const auto passes = std::ranges::find_if(quarry.result.cases, failed) - quarry.result.cases.begin();
    quarry.tried += passes;
    if (passes < std::ssize(cases)) {
      quarry.maze = fresh_recipe(suite.kind, plan.seed, quarry.tried++, plan.side);
      cases = {cases[passes]};
      suite.feedback = Feedback::full;
      Result again = graded(suite, plan);
      // A failure that does not come back is still one that was seen.
      if (!failed(again.cases.front())) again.cases = {quarry.result.cases[passes]};
      quarry.result = std::move(again);
      break;
    }
    plan.show_progress(quarry.tried);
    if (since(batch_start) < 0.3) batch *= 2;
  }
  return quarry;
}

}  // namespace mazegrade
