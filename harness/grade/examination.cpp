#include "grade/examination.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "feedback/explain.hpp"
#include "feedback/hotspots.hpp"
#include "maze/text/write.hpp"
#include "model/score.hpp"
#include "requirements/output_format.hpp"
#include "requirements/requirements.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/parallel.hpp"

namespace mazegrade {
namespace {

std::string text_of(const Limits& limits) {
  return formatted("{} {} {} {}", limits.time, limits.memory, limits.output, limits.stack);
}

std::string text_of(const Terms& terms) {
  return formatted("{} {} {} {}", terms.kind ? hash_of({terms.kind->text}) : "", terms.arguments,
                   name_of(terms.rules.accept), name_of(terms.rules.spacing));
}

// What the requirements and the explanation take from a suite, beside its cases.
std::string terms_of(const Suite& suite) {
  std::string text = text_of(limits_for({}, suite.limits));
  for (const Terms& terms : all_terms(suite)) text += ' ' + text_of(terms);
  return forgives_slips(suite) ? text + " slips" : text;
}

std::string unmet(const std::string& needs) { return formatted("it needs a pass in the group {}", needs); }

struct Pending {
  const Case& test;
  Rules rules;
  Attempt& attempt;
};

// What a program leaves in its box, if only a date on a stream, could carry a hidden maze into the output of
// a run that students see. So hidden cases come last, and their boxes are not used again.
void attempt_all(const std::vector<Pending>& pending, bool are_hidden, const Examination& examination) {
  if (pending.empty()) return;
  const Subject& subject = examination.subject();
  parallel_for(pending.size(), subject.jobs, [&](std::size_t index) {
    const Pending& one = pending[index];
    one.attempt =
        subject.program.attempt(one.test.input, limits_for(one.test.input, one.test.limits), one.rules);
  });
  if (are_hidden) subject.program.discard_boxes();
}

// A group runs after the one that it needs, and not at all if it could earn nothing.
void run_cases(const Examination& examination, Result& result) {
  const Suite& suite = examination.suite;
  std::unordered_map<std::string_view, const Attempt*> known;
  for (const CaseResult& old : examination.earlier.cases) known.emplace(old.key, &old.attempt);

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
        const std::string& case_key = examination.case_keys[index];
        CaseResult& record = result.cases[index++];
        if (!may_earn) {
          record.attempt.message = unmet(group.needs);
          continue;
        }
        record.key = hash_of({result.build.key, case_key}).substr(0, 32);
        if (const auto old = known.find(record.key); old != known.end()) {
          record.attempt = *old->second;
        } else {
          (group.hidden ? hidden : shown).push_back({test, group.rules, record.attempt});
        }
      }
    }
    attempt_all(shown, false, examination);
    attempt_all(hidden, true, examination);
    if (has_more) forgive_slips(suite, result.cases);
  }
}

// Empty if the requirement applies here and the host can check it.
std::string why_left_out(Check check, const Examination& examination) {
  if (!applies_to(check, examination.suite.language))
    return formatted("it does not apply to {}", support_for(examination.suite.language).title);
  if (!examination.has_source && needs_source(check))
    return "it needs the source, and only a program was given";
  return missing_tool(check, examination.containment);
}

// memory-safe runs the public cases, and names the one that fails. With no description, uses-recursion runs
// them too.
std::string public_cases_of(const Examination& examination, const Result& result) {
  std::string cases;
  for (std::size_t index = 0; index < result.cases.size(); ++index) {
    const CaseResult& one = result.cases[index];
    if (!one.hidden) cases += formatted("{}/{} {}\n", one.group, one.name, examination.case_keys[index]);
  }
  return cases;
}

void run_requirements(const Examination& examination, Result& result) {
  const Suite& suite = examination.suite;
  std::vector<RequirementResult*> pending;
  std::vector<Check> checks;
  for (std::size_t index = 0; index < suite.requirements.size() && !suite.is_selection; ++index) {
    const Requirement& requirement = suite.requirements[index];
    RequirementResult& record = result.requirements[index];
    record.message = why_left_out(requirement.check, examination);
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
    const bool runs_cases = requirement.check == Check::memory_safe || !is_described(suite);
    record.key = hash_of({result.build.key, name_of(requirement.check), terms_of(suite),
                          runs_cases ? public_cases_of(examination, result) : ""});
    const auto old = std::ranges::find(examination.earlier.requirements, record.key, &RequirementResult::key);
    if (old != examination.earlier.requirements.end()) {
      record = *old;
      record.points = requirement.points;
    } else {
      pending.push_back(&record);
      checks.push_back(requirement.check);
    }
  }
  if (pending.empty()) return;
  std::vector<RequirementResult> found = check_requirements(checks, examination.subject());
  for (std::size_t index = 0; index < pending.size(); ++index) {
    found[index].points = pending[index]->points;
    found[index].key = pending[index]->key;
    *pending[index] = std::move(found[index]);
  }
}

void explain_failures(const Examination& examination, Result& result) {
  std::string failures;
  for (const CaseResult& record : result.cases) {
    if (has_failed(record.attempt)) failures += record.key + (record.hidden ? "hidden" : "");
  }
  const RequirementResult* timing = failed_timing(result);
  if ((failures.empty() && timing == nullptr) || examination.suite.feedback == Feedback::brief) return;
  const std::string key =
      hash_of({failures + (timing == nullptr ? "" : timing->key), terms_of(examination.suite)});
  if (examination.earlier.explanation.key == key) {
    result.explanation = examination.earlier.explanation;
    return;
  }
  if (!failures.empty()) result.explanation = explain(examination.subject(), result.cases);
  result.explanation.hotspots = find_hotspots(examination.subject(), result);
  result.explanation.key = key;
}

}  // namespace

std::vector<std::string> case_keys_of(const Suite& suite) {
  std::vector<std::string> keys;
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases) {
      const Input& input = test.input;
      keys.push_back(hash_of({file_of(input), input.expected ? "expects " + *input.expected : "",
                              text_of(Terms{input.kind, input.arguments, group.rules}),
                              text_of(limits_for(input, test.limits))}));
    }
  }
  return keys;
}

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

void examine(const Examination& examination, Result& result) {
  run_cases(examination, result);
  run_requirements(examination, result);
  explain_failures(examination, result);
}

}  // namespace mazegrade
