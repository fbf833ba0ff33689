#include "audit/trial.hpp"

#include "model/score.hpp"

namespace mazegrade {

bool fails(const Model& model, const Case& test, Rules rules, int habits) {
  const Solver* solver = model(test.input);
  return solver != nullptr && is_wrong(answer_of(*solver, test.input, rules, habits), test.input, rules);
}

std::vector<Habits> failures_of(const Model& model, const Suite& suite) {
  std::vector<Habits> failures;
  Habits caught;
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases) {
      const bool one_will_do =
          test.input.cell_count() > small_maze || (caught.all() && failures.size() >= cases_tried_in_full);
      Habits& failed = failures.emplace_back();
      for (int habits = 0; habits < habits_tried; ++habits) {
        failed[habits] = habits > 0 && one_will_do ? failed.test(0) : fails(model, test, group.rules, habits);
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

void fill_in(Result& result, const std::vector<Habits>& failures, int habits, const Suite& suite) {
  for (std::size_t index = 0; index < failures.size(); ++index) {
    result.cases[index].attempt.verdict = failures[index][habits] ? Verdict::wrong_answer : Verdict::pass;
  }
  for (std::size_t index = 0; index < suite.requirements.size(); ++index) {
    const bool may_earn = is_need_met(suite.requirements[index].needs, suite, result.cases);
    result.requirements[index].status = may_earn ? Status::pass : Status::skipped;
  }
  tally(result, suite);
}

}  // namespace mazegrade
