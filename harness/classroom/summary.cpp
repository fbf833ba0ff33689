#include "classroom/summary.hpp"

#include "report/wording.hpp"
#include "results/roll.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace mazegrade {
namespace {

std::string concern_about_build(const BuildResult& build) {
  std::string_view log = build.log;
  if (build.refused) return formatted("cannot be taken in: {}", take_line(log));
  if (build.hints.empty()) return "does not build";
  const std::string place = place_text(build.hints.front());
  return formatted("does not build: {}{}{}", place, place.empty() ? "" : ": ", build.hints.front().message);
}

void add_requirement(const RequirementResult& requirement, Summary& summary) {
  const std::string name(name_of(requirement.check));
  if (requirement.points == 0) {
    summary.parts[name] = name_of(requirement.status);
  } else if (requirement.left_out) {
    summary.parts[name] = "";
    summary.max_score += requirement.points;
  } else {
    summary.parts[name] = number_text(requirement.score);
    if (requirement.status == Status::inconclusive) {
      summary.concerns.push_back(
          formatted("{} was inconclusive, and earned its points: {}", name, requirement.message));
    }
  }
}

}  // namespace

Summary summarise(const Result& result) {
  Summary summary{.basis = {.suite = result.provenance.suite_hash,
                            .compiler = result.provenance.compiler,
                            .program = hash_of({program_id()})},
                  .score = result.score,
                  .max_score = result.max_score};
  if (!result.build.ok) summary.concerns.push_back(concern_about_build(result.build));
  const auto has_a_pass = [](const GroupResult& group) { return group.passed + group.forgiven > 0; };
  if (result.build.ok && std::ranges::none_of(result.groups, has_a_pass)) {
    summary.concerns.emplace_back("builds, but passes no case");
  }
  for (const GroupResult& group : result.groups)
    summary.parts[part_name(group.name)] = number_text(shown_score(group.score, group.max_score));
  for (const RequirementResult& requirement : result.requirements) add_requirement(requirement, summary);
  for (std::size_t index = 0; index < result.cases.size(); ++index) {
    if (has_failed(result.cases[index].attempt)) summary.failed_cases.push_back(static_cast<int>(index));
  }
  for (const Diagnosis& one : result.explanation.diagnoses) summary.diagnoses[one.id] = one.message;
  return summary;
}

}  // namespace mazegrade
