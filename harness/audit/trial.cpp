#include "audit/trial.hpp"

#include "judge/slips.hpp"
#include "model/score.hpp"
#include "requirements/output_format.hpp"

namespace mazegrade {
namespace {

// A model that prints as it should has a slip only by chance, and a slip of form is the same under any
// habits.
Slip slip_of(const Model& model, const Case& test, Rules rules, int habits) {
  const Solver& solver = *model(test.input);
  if (!solver.format) return Slip::none;
  return slip_in(test.input, answer_of(solver, test.input, rules, habits).output, std::nullopt, rules).slip;
}

}  // namespace

bool fails(const Model& model, const Case& test, Rules rules, int habits) {
  const Solver* solver = model(test.input);
  return solver != nullptr && is_wrong(answer_of(*solver, test.input, rules, habits), test.input, rules);
}

std::vector<Failures> failures_of(const Model& model, const Suite& suite) {
  std::vector<Failures> failures;
  Habits caught;
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases) {
      const bool one_will_do =
          test.input.cell_count() > small_maze || (caught.all() && failures.size() >= cases_tried_in_full);
      auto& [failed, slip] = failures.emplace_back();
      for (int habits = 0; habits < habits_tried; ++habits) {
        const bool is_first_failure = failed.none();
        failed[habits] = habits > 0 && one_will_do ? failed.test(0) : fails(model, test, group.rules, habits);
        if (failed[habits] && is_first_failure && forgives_slips(suite))
          slip = slip_of(model, test, group.rules, habits);
      }
      if (!group.hidden && group.points > 0) caught |= failed;
    }
  }
  return failures;
}

bool always_loses_points(const Model& model, const Suite& suite) {
  Habits caught;
  for (const Group& group : suite.groups) {
    for (auto test = group.cases.begin(); test != group.cases.end() && group.points > 0; ++test) {
      const bool one_will_do = test->input.cell_count() > small_maze;
      if (one_will_do && fails(model, *test, group.rules, 0)) return true;
      for (int habits = 0; habits < habits_tried && !one_will_do; ++habits)
        caught[habits] = caught[habits] || fails(model, *test, group.rules, habits);
      if (caught.all()) return true;
    }
  }
  return false;
}

void fill_in(Result& result, const std::vector<Failures>& failures, int habits, const Suite& suite) {
  for (std::size_t index = 0; index < failures.size(); ++index) {
    const bool fails = failures[index].habits[habits];
    result.cases[index].run.verdict = fails ? Verdict::wrong_answer : Verdict::pass;
    result.cases[index].run.slip = fails ? failures[index].slip : Slip::none;
  }
  forgive_slips(suite, result.cases);
  for (std::size_t index = 0; index < suite.requirements.size(); ++index) {
    const Requirement& requirement = suite.requirements[index];
    result.requirements[index].status = !is_need_met(requirement.needs, suite, result.cases) ? Status::skipped
                                        : requirement.check == Check::output_format
                                            ? check_output_format(suite, result.cases).status
                                            : Status::pass;
  }
  tally(result, suite);
}

}  // namespace mazegrade
