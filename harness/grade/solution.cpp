#include "grade/solution.hpp"

#include "grade/choice.hpp"
#include "model/build_log.hpp"
#include "run/program.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

Files built_solution(const Suite& suite, const Containment& containment) {
  const Submission submission = take_in(suite.solution);
  Choice choice = choose(submission, candidates_in(submission, expected_by(suite)), suite, containment);
  if (choice.build.ok) return std::move(choice.build.files);
  throw InputError(formatted(
      "{}: the solution does not build:\n{}help: it is built as a submission is{}", suite.solution.native(),
      indented(printable(choice.refusal.empty() ? first_errors(choice.build.log) : choice.refusal), "    "),
      suite.build.empty() ? "" : formatted(", with `{}`", suite.build)));
}

}  // namespace

void add_expected_outputs(Suite& suite, const Containment& containment) {
  Program solution(containment, built_solution(suite, containment), suite);
  for (Group& group : suite.groups) {
    parallel_for(group.cases.size(), usable_cpus(), [&](std::size_t index) {
      Case& test = group.cases[index];
      if (test.input.expected && !test.input.flaw) return;
      test.input.expected = "";
      const Limits limits = limits_for(test.input, test.limits);
      Outcome outcome = solution.run(test.input, limits);
      if (!has_answered(outcome, test.input)) {
        const JudgedRun judged = solution.run_and_judge(test.input, limits, group.rules);
        throw InputError(
            formatted("{}: the solution fails on the case {}/{}: {}\nhelp: correct it, or the case, or raise "
                      "the `limits`",
                      suite.solution.native(), group.name, test.name, judged.message));
      }
      test.input.expected = std::move(outcome.output);
    });
    for (const Case& test : group.cases) suite.hash = hash_of({suite.hash, test.input.expected.value_or("")});
  }
}

}  // namespace mazegrade
