#include "audit/hunt.hpp"

#include <algorithm>
#include <chrono>

#include "support/error.hpp"

namespace mazegrade {
namespace {

constexpr std::uint64_t mazes_a_turn = 50;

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

HuntResult hunt(Suite suite, const HuntPlan& plan) {
  if (!suite.kind) throw InputError(suite.name + ": has no `kind`, so no fresh maze can be made for it");
  const std::vector<Terms> all = all_terms(suite);
  std::vector<FreshInputs> sources;
  sources.reserve(all.size());
  for (const Terms& terms : all) sources.emplace_back(terms.kind, plan.seed);
  suite.requirements.clear();

  HuntResult outcome;
  const auto start = Clock::now();
  // Batches begin with one maze, so that a program that hangs on most is not waited for on many.
  for (std::uint64_t batch = 1; outcome.tried < plan.most_mazes && since(start) < plan.most_time;) {
    const auto batch_start = Clock::now();
    // Each batch is of one group, and the suite's ways of running and judging take turns.
    const std::size_t turn = outcome.tried / mazes_a_turn % all.size();
    const std::uint64_t end =
        std::min({outcome.tried + batch, plan.most_mazes,
                  all.size() == 1 ? plan.most_mazes : (outcome.tried / mazes_a_turn + 1) * mazes_a_turn});
    suite.groups = {{.name = "hunt", .rules = all[turn].rules}};
    std::vector<Case>& cases = suite.groups.front().cases;
    for (std::uint64_t index = outcome.tried; index < end; ++index)
      cases.push_back({std::to_string(index + 1),
                       all[turn].applied_to(sources[turn].at(index, plan.side).input), suite.limits});
    suite.feedback = Feedback::brief;
    outcome.result = graded(suite, plan);
    if (!outcome.result.build.ok) break;
    const auto failed = [](const CaseResult& one) { return has_failed(one.run); };
    const auto passes = std::ranges::find_if(outcome.result.cases, failed) - outcome.result.cases.begin();
    outcome.tried += passes;
    if (passes < std::ssize(cases)) {
      outcome.maze = sources[turn].at(outcome.tried++, plan.side).spec;
      outcome.terms = all[turn];
      cases = {cases[passes]};
      suite.feedback = Feedback::full;
      Result again = graded(suite, plan);
      // A failure that does not come back is still one that was seen.
      if (!failed(again.cases.front())) again.cases = {outcome.result.cases[passes]};
      outcome.result = std::move(again);
      break;
    }
    plan.show_progress(outcome.tried);
    if (since(batch_start) < 0.3 && cases.size() == batch) batch *= 2;
  }
  return outcome;
}

}  // namespace mazegrade
