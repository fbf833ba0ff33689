#include "standing/summary.hpp"

#include "report/losses.hpp"
#include "report/wording.hpp"
#include "results/roll.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace mazegrade {
namespace {

// The first thing that is known of why it failed.
Finding fault_of_build(const BuildResult& build) {
  std::string_view log = build.log;
  if (build.refused) return {.message = std::string(take_line(log))};
  return build.hints.empty() ? Finding() : build.hints.front();
}

std::vector<Concern> concerns_about(const Result& result) {
  if (!result.build.ok) {
    const std::string fault(trim(finding_text(fault_of_build(result.build))));
    if (result.build.refused) return {{ConcernKind::refused, "cannot be taken in: " + fault}};
    return {{ConcernKind::build, formatted("does not build{}{}", fault.empty() ? "" : ": ", fault)}};
  }
  std::vector<Concern> concerns;
  const auto has_a_pass = [](const GroupResult& group) { return group.passed + group.forgiven > 0; };
  if (std::ranges::none_of(result.groups, has_a_pass))
    concerns.push_back({ConcernKind::no_pass, "builds, but passes no case"});
  for (const RequirementResult& one : result.requirements) {
    if (one.status != Status::inconclusive || one.points == 0 || one.left_out) continue;
    concerns.push_back({ConcernKind::inconclusive, formatted("{} was inconclusive, and earned its points: {}",
                                                             name_of(one.check), one.message)});
  }
  return concerns;
}

// Words that students with the same fault are likely to share, so none with a place or a figure.
std::string note_on(const Loss& loss) {
  if (loss.build != nullptr) return fault_of_build(*loss.build).message;
  if (loss.requirement == nullptr) return "";
  const std::vector<Finding>& findings = loss.requirement->findings;
  return findings.empty() || !findings.front().file.empty() ? "" : findings.front().message;
}

// A diagnosis takes the place of "wrong answer". A crash is told of even where a diagnosis accounts for it.
// A slip that was forgiven costs only the points of output-format, which has a card of its own.
void add_causes(Loss loss, bool forgave_a_slip, std::vector<Cause>& causes) {
  std::erase_if(loss.diagnoses, [&](const Diagnosis& one) { return one.is_slip && forgave_a_slip; });
  for (const Diagnosis& one : loss.diagnoses) causes.push_back({one.id, one.message, loss.points});
  const std::optional<Verdict> verdict = named<Verdict>(loss.id);
  const bool is_answer = verdict == Verdict::wrong_answer || verdict == Verdict::bad_format;
  if (verdict != Verdict::crash && (!is_answer || loss.diagnoses.empty()))
    causes.push_back({loss.id, note_on(loss), loss.points});
  Cause crashes{.id = std::string(name_of(Verdict::crash))};
  for (const auto& [one, points] : loss.cases)
    crashes.points += one->run.verdict == Verdict::crash ? points : 0;
  if (loss.crash_site) crashes.note = lines_of(loss.crash_site->message + '\n').front();
  causes.push_back(crashes);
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
  }
}

}  // namespace

Breakdown breakdown_of(const Result& result) {
  Breakdown breakdown{.concerns = concerns_about(result)};
  int place = 0;
  for (const CaseResult& one : result.cases)
    breakdown.cases[std::string(name_of(one.run.verdict))].push_back(place++);
  const bool forgave_a_slip = std::ranges::any_of(result.cases, &CaseResult::forgiven);
  for (Loss& loss : losses_of(result)) add_causes(std::move(loss), forgave_a_slip, breakdown.causes);
  std::erase_if(breakdown.causes, [](const Cause& cause) { return cause.points <= 0; });
  return breakdown;
}

Summary summarise(const Result& result) {
  Summary summary{.basis = {.suite = result.provenance.suite_hash,
                            .compiler = result.provenance.compiler,
                            .program = hash_of({program_id()})},
                  .score = result.score,
                  .max_score = result.max_score,
                  .breakdown = breakdown_of(result)};
  for (const GroupResult& group : result.groups)
    summary.parts[part_name(group.name)] = number_text(shown_score(group.score, group.max_score));
  for (const RequirementResult& requirement : result.requirements) add_requirement(requirement, summary);
  for (const ItemResult& item : result.rubric) summary.max_score += item.max_score;
  return summary;
}

}  // namespace mazegrade
