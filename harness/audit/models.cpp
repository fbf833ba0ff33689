#include "audit/models.hpp"

#include <algorithm>

#include "audit/trial.hpp"
#include "grade/examination.hpp"
#include "maze/suite_case.hpp"
#include "mistakes/mistakes.hpp"
#include "mistakes/witness.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// If one set of habits passes everything, the mistake survives with full marks whatever the others do.
bool passes_every_case(const Solver& solver, const Suite& suite) {
  return std::ranges::all_of(suite.groups, [&](const Group& group) {
    return std::ranges::none_of(group.cases, [&](const Case& test) {
      return is_wrong(answer_of(solver, test.maze, group.rules, 0), test.maze, group.rules);
    });
  });
}

// The first failure that cost points, a public one before a hidden one.
const CaseResult* telling_case(const Result& result) {
  const CaseResult* telling = nullptr;
  auto one = result.cases.begin();
  for (const GroupResult& group : result.groups) {
    for (const auto end = one + group.total; one != end; ++one) {
      const bool costs = one->attempt.verdict != Verdict::pass && (group.max_score > 0 || group.passed == 0);
      if (costs && (telling == nullptr || (telling->hidden && !one->hidden))) telling = &*one;
    }
  }
  return result.score < result.max_score ? telling : nullptr;
}

std::string cure_for(const Variant& variant, std::string_view name, const Suite& suite) {
  const std::string case_name = replace_all(name, "/", "-");
  if (variant.large_case) return suite_case(case_name, *variant.large_case);
  const std::optional<Maze> witness =
      sure_witness(suite.kind, variant.solver, mildest_rules(suite), 2 * habits_tried);
  return witness ? suite_case(case_name, *witness) : "";
}

AuditedMistake audit_variant(const Variant& variant, std::string name, const Suite& suite) {
  Result result = untried(suite, Verdict::skipped, "");
  const std::size_t cases = result.cases.size();
  const bool is_sure_to_survive = cases > cases_tried_in_full && passes_every_case(variant.solver, suite);
  const std::vector<Habits> failures =
      is_sure_to_survive ? std::vector<Habits>(cases) : failures_of(variant.solver, suite);
  AuditedMistake audited{.name = std::move(name)};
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
    audited.cure = cure_for(variant, audited.name, suite);
  } else {
    audited.caught_by = printable(telling->group + '/' + telling->name);
    audited.only_in_hidden = telling->hidden;
  }
  return audited;
}

}  // namespace

std::vector<AuditedMistake> audit_mistakes(const Suite& suite, int jobs) {
  const std::vector<Mistake> mistakes = mistakes_of(suite.kind, mildest_rules(suite));
  std::vector<std::pair<std::string, const Variant*>> variants;
  for (const Mistake& mistake : mistakes) {
    for (const Variant& variant : mistake.variants) {
      variants.emplace_back(formatted("{}{}{}", mistake.id, variant.name.empty() ? "" : "/", variant.name),
                            &variant);
    }
  }
  std::vector<AuditedMistake> audited(variants.size());
  parallel_for(variants.size(), jobs, [&](std::size_t index) {
    audited[index] = audit_variant(*variants[index].second, variants[index].first, suite);
  });
  return audited;
}

std::string audit_text(const std::vector<AuditedMistake>& mistakes) {
  std::string text = formatted("      {:<36}{:>14}  {}\n", "mistake", "would score", "caught by");
  std::string cures;
  for (const AuditedMistake& one : mistakes) {
    const bool survives = one.caught_by.empty();
    text += formatted("{}  {:<36}{:>14}  {}{}\n", survives ? "FAIL" : "pass", one.name,
                      formatted("{} / {}", number_text(one.score), number_text(one.max_score)),
                      survives ? "nothing" : one.caught_by, one.only_in_hidden ? " (hidden)" : "");
    cures += one.cure;
  }
  if (!cures.empty())
    text += "\nTo catch the survivors, paste these under the `cases:` of a group with points:\n\n" + cures;
  const auto survivors = std::ranges::count(mistakes, "", &AuditedMistake::caught_by);
  const auto hidden = std::ranges::count(mistakes, true, &AuditedMistake::only_in_hidden);
  return text + formatted("\n{}: {} caught by public cases, {} only by hidden ones, {}\n",
                          count_of(std::ssize(mistakes), "mistake"),
                          std::ssize(mistakes) - survivors - hidden, hidden, count_of(survivors, "survivor"));
}

}  // namespace mazegrade
