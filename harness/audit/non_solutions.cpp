#include "audit/non_solutions.hpp"

#include <algorithm>

#include "audit/trial.hpp"
#include "grade/examination.hpp"
#include "maze/families/general.hpp"
#include "maze/optimum.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

enum class Memorised { nothing, first_answer, public_answers };

struct NonSolution {
  std::string_view name;
  Solver solver;  // For the mazes whose answers it does not know.
  Memorised memorised = Memorised::nothing;
};

std::vector<NonSolution> non_solutions(const Assignment& assignment) {
  const Solver silent{.takes_start = [](const Maze&, const Walker&) { return false; }};
  const auto goes_on = [](SearchPlan& plan) { plan = {.order = plan.order, .takes_one_way = true}; };
  const Solver walker{.searches = goes_on, .entries = EntryOrder::one_by_one};
  std::vector<NonSolution> all{
      {assignment.output.unsolved.empty() ? "prints-nothing" : "never-finds-a-path", silent},
      {"first-answer-memorised", silent, Memorised::first_answer},
      {"public-answers-memorised", silent, Memorised::public_answers},
      {"two-moves-at-most", {.longest_path = 3}},
      {"never-backtracks", walker}};
  if (says_only_yes_or_no(assignment)) {
    OutputFormat hopeful = assignment.output;
    hopeful.unsolved = hopeful.solved;
    all.push_back({"always-finds-a-path", {.format = std::move(hopeful)}});
  }
  return all;
}

std::vector<std::string> unearned_in(const Result& result, const Suite& suite) {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < suite.groups.size(); ++index) {
    const auto is_solvable = [](const Case& test) {
      return std::ranges::any_of(test.input.mazes,
                                 [](const Maze& maze) { return least_cost(maze).has_value(); }) ||
             (test.input.expected && !test.input.flaw);
    };
    if (result.groups[index].score > 0 && std::ranges::none_of(suite.groups[index].cases, is_solvable))
      names.push_back(printable(suite.groups[index].name));
  }
  for (const RequirementResult& requirement : result.requirements) {
    // The form of an answer takes no search, and a suite may have no group that only a search gets into.
    if (requirement.score > 0 && requirement.check != Check::output_format)
      names.emplace_back(name_of(requirement.check));
  }
  return names;
}

AuditedNonSolution audit_one(const NonSolution& program, const Suite& suite) {
  Result result = untried(suite, Verdict::skipped, "");
  std::vector<Failures> failures = failures_of([&](const Input&) { return &program.solver; }, suite);
  for (std::size_t index = 0; index < failures.size() && program.memorised != Memorised::nothing; ++index) {
    if (result.cases[index].hidden) continue;
    failures[index] = {};
    if (program.memorised == Memorised::first_answer) break;
  }
  AuditedNonSolution audited{.name = std::string(program.name)};
  for (int habits = 0; habits < habits_tried; ++habits) {
    fill_in(result, failures, habits, suite);
    audited.max_score = result.max_score;
    if (result.score <= audited.score) continue;
    audited.score = result.score;
    audited.unearned = unearned_in(result, suite);
  }
  // A suite that hides nothing, such as a student kit's, cannot tell memory from search.
  const bool can_be_told =
      program.memorised != Memorised::public_answers || std::ranges::any_of(suite.groups, &Group::hidden);
  audited.fails_suite = can_be_told && !audited.unearned.empty();
  return audited;
}

}  // namespace

std::vector<AuditedNonSolution> audit_non_solutions(const Suite& suite) {
  std::vector<AuditedNonSolution> audited;
  if (!is_described(suite)) return audited;
  for (const NonSolution& program : non_solutions(*suite.kind)) audited.push_back(audit_one(program, suite));
  std::erase_if(audited, [](const AuditedNonSolution& one) { return one.max_score == 0; });
  return audited;
}

}  // namespace mazegrade
