#include "audit/models.hpp"

#include <algorithm>

#include "audit/trial.hpp"
#include "grade/examination.hpp"
#include "maze/suite_case.hpp"
#include "mistakes/mistakes.hpp"
#include "mistakes/witness.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// If one set of habits passes everything, the mistake survives with full marks whatever the others do.
bool passes_every_case(const Model& model, const Suite& suite) {
  return std::ranges::all_of(suite.groups, [&](const Group& group) {
    return std::ranges::none_of(group.cases,
                                [&](const Case& test) { return fails(model, test, group.rules, 0); });
  });
}

// The first failure that cost points, a public one before a hidden one.
const CaseResult* telling_case(const Result& result) {
  const CaseResult* telling = nullptr;
  auto one = result.cases.begin();
  for (const GroupResult& group : result.groups) {
    for (const auto end = one + group.total; one != end; ++one) {
      const bool costs = one->run.verdict != Verdict::pass && (group.max_score > 0 || group.passed == 0);
      if (costs && (telling == nullptr || (telling->hidden && !one->hidden))) telling = &*one;
    }
  }
  return result.score < result.max_score ? telling : nullptr;
}

// One mistake, under each of the suite's terms that it can be made under.
using Forms = std::vector<std::pair<Terms, Mistake>>;

// Empty if no maze shows the mistake, which is then none under these rules.
std::string suggestion_for(const Terms& terms, const Mistake& mistake) {
  const std::string name = replace_all(mistake.name(), "/", "-");
  if (!mistake.large_case) {
    const std::optional<Input> witness =
        sure_witness(terms.kind, mistake.solver, terms.rules, 2 * habits_tried);
    return witness ? suite_case(name, terms.applied_to(*witness)) : "";
  }
  try {
    const Input large = generate(terms.kind, *mistake.large_case);
    return is_wrong(answer_of(mistake.solver, large, terms.rules, 0), large, terms.rules)
               ? suite_case(name, *mistake.large_case, terms.arguments)
               : "";
  } catch (const InputError&) {
    return "";  // These rules have no such maze.
  }
}

std::string suggestion_for(const Forms& forms) {
  for (const auto& [terms, mistake] : forms) {
    if (std::string suggestion = suggestion_for(terms, mistake); !suggestion.empty()) return suggestion;
  }
  return "";
}

Model model_of(const Forms& forms) {
  return [&forms](const Input& input) {
    const auto form = std::ranges::find_if(forms, [&](const auto& one) { return one.first.cover(input); });
    return form == forms.end() ? nullptr : &form->second.solver;
  };
}

AuditedMistake audit_mistake(const Forms& forms, const Suite& suite) {
  const Model model = model_of(forms);
  Result result = untried(suite, Verdict::skipped, "");
  const std::size_t cases = result.cases.size();
  const bool is_sure_to_survive = cases > cases_tried_in_full && passes_every_case(model, suite);
  const std::vector<Failures> failures =
      is_sure_to_survive ? std::vector<Failures>(cases) : failures_of(model, suite);
  AuditedMistake audited{.name = printable(forms.front().second.name())};
  std::vector<const CaseResult*> tellings;
  for (int habits = 0; habits < habits_tried; ++habits) {
    fill_in(result, failures, habits, suite);
    audited.score = std::max(audited.score, result.score);
    audited.max_score = result.max_score;
    tellings.push_back(telling_case(result));
  }
  const auto stealth = [](const CaseResult* one) {
    return std::pair(one == nullptr, one != nullptr && one->hidden);
  };
  const CaseResult* telling = std::ranges::max(tellings, {}, stealth);
  if (telling == nullptr) {
    audited.suggestion = suggestion_for(forms);
  } else {
    audited.caught_by = printable(telling->group + '/' + telling->name);
    audited.only_in_hidden = telling->hidden;
  }
  return audited;
}

std::vector<Forms> mistakes_in(const Suite& suite) {
  std::vector<Forms> mistakes;
  for (const Terms& terms : is_described(suite) ? all_terms(suite) : std::vector<Terms>()) {
    for (Mistake& mistake : mistakes_of(terms.kind, terms.rules)) {
      const auto known = std::ranges::find(mistakes, mistake.name(),
                                           [](const Forms& forms) { return forms.front().second.name(); });
      (known == mistakes.end() ? mistakes.emplace_back() : *known).emplace_back(terms, std::move(mistake));
    }
  }
  return mistakes;
}

}  // namespace

std::vector<SuggestedCase> suggested_cases(const Suite& suite, int jobs) {
  const std::vector<Forms> mistakes = mistakes_in(suite);
  std::vector<SuggestedCase> suggestions(mistakes.size());
  parallel_for(mistakes.size(), jobs, [&](std::size_t index) {
    const Forms& forms = mistakes[index];
    if (!always_loses_points(model_of(forms), suite))
      suggestions[index] = {suggestion_for(forms), forms.front().second.large_case.has_value()};
  });
  std::erase_if(suggestions, [](const SuggestedCase& suggestion) { return suggestion.lines.empty(); });
  return suggestions;
}

std::vector<AuditedMistake> audit_mistakes(const Suite& suite, int jobs) {
  const std::vector<Forms> mistakes = mistakes_in(suite);
  std::vector<AuditedMistake> audited(mistakes.size());
  parallel_for(mistakes.size(), jobs,
               [&](std::size_t index) { audited[index] = audit_mistake(mistakes[index], suite); });
  std::erase_if(audited,
                [](const AuditedMistake& one) { return one.caught_by.empty() && one.suggestion.empty(); });
  return audited;
}

}  // namespace mazegrade
