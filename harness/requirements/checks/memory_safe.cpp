// The small cases run clean under the sanitizers. Hidden ones are left out, since a finding could give them
// away.
#include <algorithm>

#include "maze/families.hpp"
#include "requirements/checks/checks.hpp"
#include "subject/sanitized.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t most_cells = 1000;
constexpr std::size_t most_cases = 200;
constexpr std::size_t batch_size = 4;
constexpr int most_stopped = 4;

std::vector<Case> small_cases(const Suite& suite) {
  std::vector<Case> cases;
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases) {
      if (group.hidden || test.input.cell_count() > most_cells) continue;
      cases.push_back({formatted("the case {}/{}", group.name, test.name), test.input, test.limits});
    }
  }
  for (std::uint64_t index = 0, wanted = cases.empty() && suite.kind ? 20 : 0; index < wanted; ++index)
    cases.push_back({"a random maze",
                     usual_terms(suite).applied_to(FreshInputs(suite.kind, 1).at(index, 8).input),
                     suite.limits});
  std::vector<Case> spread;
  const std::size_t count = std::min(cases.size(), most_cases);
  spread.reserve(count);
  for (std::size_t index = 0; index < count; ++index) spread.push_back(cases[index * cases.size() / count]);
  return spread;
}

}  // namespace

RequirementResult check_memory_safe(const CheckContext& context) {
  const CompileCommands& commands = context.commands.get();
  if (commands.units.empty()) return not_cpp();
  SanitizedProgram program(context, commands, SanitizerMode::thorough);
  if (!program.was_built()) return undecided("the submission could not be built with the sanitizers");

  const std::vector<Case> cases = small_cases(context.suite);
  if (cases.empty()) return left_for_hand("the suite has no small case that is public");
  int finished = 0;
  int stopped = 0;
  for (std::size_t first = 0; first < cases.size() && stopped < most_stopped; first += batch_size) {
    std::vector<Outcome> outcomes(std::min(batch_size, cases.size() - first));
    parallel_for(outcomes.size(), context.jobs, [&](std::size_t index) {
      const Case& test = cases[first + index];
      Limits limits = limits_for(test.input, test.limits);
      limits.stack *= 4;  // The sanitizer's frames are larger.
      outcomes[index] = program.run(test.input, limits);
    });
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
      const Outcome& outcome = outcomes[index];
      if (const auto report = read_report(outcome, context); report && report->is_misuse) {
        return failed(formatted("the sanitizers stopped the program on {}", cases[first + index].name),
                      {report->finding});
      }
      finished += has_answered(outcome, cases[first + index].input) ? 1 : 0;
      stopped += outcome.was_stopped() ? 1 : 0;
    }
  }
  if (finished > 0)
    return passed(formatted("the sanitizers found nothing in {}", count_of(finished, "small case")));
  const Case& test = cases.front();
  if (context.program.run(test.input, limits_for(test.input, test.limits)).succeeded()) {
    return undecided("the program runs, but not with the sanitizers");
  }
  return {.message = "the program finishes none of the small cases, so there is nothing to check"};
}

}  // namespace mazegrade
