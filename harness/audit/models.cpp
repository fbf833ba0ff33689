#include "audit/models.hpp"

#include <algorithm>
#include <tuple>

#include "grade/examination.hpp"
#include "maze/suite_case.hpp"
#include "mistakes/mistakes.hpp"
#include "mistakes/witness.hpp"
#include "model/score.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr int habits_tried = 16;

// One for each set of habits, in which every requirement whose need is met has passed.
std::vector<Result> results_of(const Solver& solver, const Suite& suite) {
  std::vector<Result> results(habits_tried, untried(suite, Verdict::pass, ""));
  std::size_t index = 0;
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases) {
      bool wrong = false;
      for (int habits = 0; habits < habits_tried; ++habits) {
        if (habits == 0 || test.maze.cells.size() <= small_maze) {
          wrong = is_wrong(answer_of(solver, test.maze, group.rules, habits), test.maze, group.rules);
        }
        if (wrong) results[habits].cases[index].attempt.verdict = Verdict::wrong_answer;
      }
      ++index;
    }
  }
  for (Result& result : results) {
    for (std::size_t which = 0; which < suite.requirements.size(); ++which) {
      if (is_need_met(suite.requirements[which].needs, suite, result.cases))
        result.requirements[which].status = Status::pass;
    }
    tally(result, suite);
  }
  return results;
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
  if (const auto& large = variant.large_case)
    return generated_case(case_name, large->family, large->rows, large->columns, 0);
  const std::optional<Maze> witness =
      sure_witness(suite.kind, variant.solver, mildest_rules(suite), 2 * habits_tried);
  return witness ? suite_case(case_name, *witness) : "";
}

AuditedMistake audit_variant(const Variant& variant, std::string name, const Suite& suite) {
  const std::vector<Result> results = results_of(variant.solver, suite);
  const auto stealth = [](const Result& result) {
    const CaseResult* telling = telling_case(result);
    return std::tuple(telling == nullptr, telling != nullptr && telling->hidden, result.score);
  };
  const CaseResult* telling = telling_case(*std::ranges::max_element(results, {}, stealth));
  const Result& luckiest = *std::ranges::max_element(results, {}, &Result::score);
  AuditedMistake audited{.name = std::move(name), .score = luckiest.score, .max_score = luckiest.max_score};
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
