#include "grade/examination.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "feedback/explain.hpp"
#include "feedback/hotspots.hpp"
#include "model/score.hpp"
#include "requirements/output_format.hpp"
#include "requirements/requirements.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"

namespace mazegrade {
namespace {

std::string unmet(const std::string& needs) { return formatted("it needs a pass in the group {}", needs); }

struct Pending {
  const Case& test;
  Rules rules;
  JudgedRun& run;
};

// What a program leaves in its sandbox, if only a date on a stream, could carry a hidden maze into the output
// of a run that students see. So hidden cases come last, and their sandboxes are not used again.
void run_all(const std::vector<Pending>& pending, bool are_hidden, const GradingContext& context) {
  if (pending.empty()) return;
  const Subject& subject = context.subject();
  parallel_for(pending.size(), subject.jobs, [&](std::size_t index) {
    const Pending& one = pending[index];
    one.run =
        subject.program.run_and_judge(one.test.input, limits_for(one.test.input, one.test.limits), one.rules);
  });
  if (are_hidden) subject.program.discard_sandboxes();
}

// A group runs after the one that it needs, and not at all if it could earn nothing.
void run_cases(const GradingContext& context, Result& result) {
  const Suite& suite = context.suite;
  std::unordered_map<std::string_view, const JudgedRun*> known;
  for (const CaseResult& old : context.earlier.cases) known.emplace(old.key, &old.run);

  std::vector<bool> has_run(suite.groups.size());
  for (bool has_more = true; std::exchange(has_more, false);) {
    std::vector<const Group*> ready;
    for (const Group& group : suite.groups) {
      if (!has_run[&group - suite.groups.data()] && is_need_met(group.needs, suite, result.cases))
        ready.push_back(&group);
    }
    std::vector<Pending> shown;
    std::vector<Pending> hidden;
    std::size_t first = 0;
    for (const Group& group : suite.groups) {
      std::size_t index = std::exchange(first, first + group.cases.size());
      if (has_run[&group - suite.groups.data()]) continue;
      const bool may_earn = std::ranges::count(ready, &group) > 0;
      has_run[&group - suite.groups.data()] = may_earn;
      has_more = has_more || may_earn;
      for (const Case& test : group.cases) {
        CaseResult& record = result.cases[index++];
        if (!may_earn) {
          record.run.message = unmet(group.needs);
          continue;
        }
        record.key = context.keys.of_case(&record - result.cases.data(), result);
        if (const auto old = known.find(record.key); old != known.end()) {
          record.run = *old->second;
        } else {
          (group.hidden ? hidden : shown).push_back({test, group.rules, record.run});
        }
      }
    }
    run_all(shown, false, context);
    run_all(hidden, true, context);
    if (has_more) forgive_slips(suite, result.cases);
  }
}

// Empty if the requirement applies here and the host can check it.
std::string why_left_out(Check check, const GradingContext& context) {
  if (!applies_to(check, context.suite.language))
    return formatted("it does not apply to {}", support_for(context.suite.language).title);
  if (!context.has_source && needs_source(check)) return "it needs the source, and only a program was given";
  return missing_tool(check, context.containment);
}

void run_requirements(const GradingContext& context, Result& result) {
  const Suite& suite = context.suite;
  std::vector<RequirementResult*> pending;
  std::vector<Check> checks;
  for (std::size_t index = 0; index < suite.requirements.size() && !suite.is_selection; ++index) {
    const Requirement& requirement = suite.requirements[index];
    RequirementResult& record = result.requirements[index];
    record.message = why_left_out(requirement.check, context);
    record.left_out = !record.message.empty();
    if (record.left_out) continue;
    if (!is_need_met(requirement.needs, suite, result.cases)) {
      record.message = unmet(requirement.needs);
      continue;
    }
    if (requirement.check == Check::output_format) {
      record = check_output_format(suite, result.cases);
      record.check = requirement.check;
      record.points = requirement.points;
      continue;
    }
    record.key = context.keys.of_requirement(requirement.check, result);
    const auto old = std::ranges::find(context.earlier.requirements, record.key, &RequirementResult::key);
    if (old != context.earlier.requirements.end()) {
      record = *old;
      record.points = requirement.points;
    } else {
      pending.push_back(&record);
      checks.push_back(requirement.check);
    }
  }
  if (pending.empty()) return;
  std::vector<RequirementResult> found = check_requirements(checks, context.subject());
  for (std::size_t index = 0; index < pending.size(); ++index) {
    found[index].points = pending[index]->points;
    found[index].key = pending[index]->key;
    *pending[index] = std::move(found[index]);
  }
}

void explain_failures(const GradingContext& context, Result& result) {
  const bool has_failures = std::ranges::any_of(result.cases, has_failed, &CaseResult::run);
  if ((!has_failures && failed_timing(result) == nullptr) || context.suite.feedback == Feedback::brief)
    return;
  const std::string key = context.keys.of_explanation(result);
  if (context.earlier.explanation.key == key) {
    result.explanation = context.earlier.explanation;
    return;
  }
  if (has_failures) result.explanation = explain(context.subject(), result.cases);
  result.explanation.hotspots = find_hotspots(context.subject(), result);
  result.explanation.key = key;
}

}  // namespace

Result untried(const Suite& suite, Verdict verdict, const std::string& reason) {
  Result result;
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases) {
      result.cases.push_back({group.name, test.name, group.hidden, {.verdict = verdict, .message = reason}});
    }
  }
  for (const Requirement& requirement : suite.requirements) {
    result.requirements.push_back({.check = requirement.check,
                                   .message = suite.is_selection ? "only some cases were asked for" : reason,
                                   .left_out = suite.is_selection,
                                   .points = requirement.points});
  }
  return result;
}

void examine(const GradingContext& context, Result& result) {
  run_cases(context, result);
  run_requirements(context, result);
  explain_failures(context, result);
}

}  // namespace mazegrade
