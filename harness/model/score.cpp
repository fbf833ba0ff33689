#include "model/score.hpp"

#include <algorithm>
#include <cmath>

#include "support/format.hpp"

namespace mazegrade {
namespace {

bool passed(const CaseResult& result) { return result.run.verdict == Verdict::pass; }

bool earns(const RequirementResult& result) {
  return result.status == Status::pass || result.status == Status::inconclusive;
}

bool earns_points(const CaseResult& result) { return passed(result) || result.forgiven; }

template <class Test>
int count_in(const std::vector<CaseResult>& cases, std::string_view group, const Test& test) {
  return static_cast<int>(
      std::ranges::count_if(cases, [&](const CaseResult& one) { return test(one) && one.group == group; }));
}

GroupResult tally_group(const Group& group, const Suite& suite, const Result& graded) {
  GroupResult result{.name = group.name,
                     .hidden = group.hidden,
                     .passed = count_in(graded.cases, group.name, passed),
                     .total = static_cast<int>(group.cases.size()),
                     .max_score = group.points,
                     .extra_credit = group.extra_credit};
  const int earning = count_in(graded.cases, group.name, earns_points);
  result.forgiven = earning - result.passed;
  if (!is_need_met(group.needs, suite, graded.cases)) {
    if (graded.build.ok) result.note = formatted("needs a pass in {}", group.needs);
  } else if (earning == result.total) {
    result.score = group.points;
  } else if (group.scoring == Scoring::each) {
    result.score = group.points * earning / result.total;
  } else if (earning > 0) {
    result.note = "needs every case to pass";
  }
  return result;
}

}  // namespace

double rounded_points(double points) { return std::round(points * 1e6) / 1e6; }

bool is_need_met(std::string_view needs, const Suite& suite, const std::vector<CaseResult>& cases) {
  const auto needed = std::ranges::find(suite.groups, needs, &Group::name);
  return needed == suite.groups.end() ||
         (count_in(cases, needs, earns_points) > 0 && is_need_met(needed->needs, suite, cases));
}

void tally(Result& result, const Suite& suite) {
  double score = 0;
  double max_score = 0;
  result.groups.clear();
  for (const Group& group : suite.groups) {
    score += result.groups.emplace_back(tally_group(group, suite, result)).score;
    if (!group.extra_credit) max_score += group.points;
  }
  for (RequirementResult& requirement : result.requirements) {
    requirement.score = earns(requirement) ? requirement.points : 0;
    score += requirement.score;
    if (!requirement.left_out) max_score += requirement.points;
  }
  result.rubric.clear();
  for (const RubricItem& item : suite.rubric)
    result.rubric.push_back({.name = item.name, .max_score = item.points});
  result.score = rounded_points(score);
  result.max_score = rounded_points(max_score);
}

bool passed_everything(const Result& result) {
  const auto is_fine = [](const RequirementResult& one) {
    return one.points == 0 || one.left_out || earns(one);
  };
  const auto is_settled = [&](const CaseResult& one) {
    if (passed(one)) return true;
    const auto group = std::ranges::find(result.groups, one.group, &GroupResult::name);
    return group != result.groups.end() && group->extra_credit;
  };
  return result.build.ok && std::ranges::all_of(result.cases, is_settled) &&
         std::ranges::all_of(result.requirements, is_fine);
}

}  // namespace mazegrade
