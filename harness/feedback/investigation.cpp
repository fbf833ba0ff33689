#include "feedback/investigation.hpp"

#include <algorithm>

#include "feedback/slips_seen.hpp"
#include "feedback/symptoms.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

constexpr int runs_for_a_survey = 400;
constexpr std::size_t least_left_over = 3;

bool is_any(const Run&) { return true; }
bool is_ordinary_failure(const Run& run) { return run.is_ordinary() && run.failed(); }

}  // namespace

Investigation::Investigation(Trials& trials, const std::vector<const Input*>& failed)
    : trials_(trials), experiments_(trials) {
  trials.allow(runs_for_a_survey);
  for (const Input* input : failed) {
    if (!trials.is_spent()) trials.run(*input);
  }
  trials.allow(runs_for_a_survey);
  for (const Input& input : ordinary_mazes_of(trials.terms().kind, smaller_side)) {
    if (!trials.is_spent()) trials.run(input);
  }
  const Reading reading = best_reading(trials);
  trials.read_as(reading);
  // A mistake in reading the maze can look like one in printing, on the mazes where it does no other harm.
  if (!reading.misprints.empty() && !trials.runs_where(is_ordinary_failure).empty()) {
    trials.read_as({reading.extras, reading.looseness});
    plainly_ = diagnose(trials, is_any, false);
    if (!plainly_) trials.read_as(reading);
  }
  slips_ = slips_seen(trials);
}

std::vector<Explained> Investigation::with_what_is_left(const Modelled& modelled) {
  std::vector<Explained> all;
  all.reserve(modelled.diagnoses.size());
  for (const Diagnosis& diagnosis : modelled.diagnoses)
    all.push_back({diagnosis, [explains = modelled.explains](const Run& run) {
                     return run.is_ordinary() && explains(run);
                   }});
  const auto known = std::make_shared<std::map<const Run*, bool>>();
  const RunTest is_left = [known, explains = modelled.explains](const Run& run) {
    const auto [entry, is_new] = known->try_emplace(&run);
    if (is_new) entry->second = is_ordinary_failure(run) && !explains(run);
    return entry->second;
  };
  if (trials_.runs_where(is_left).size() >= least_left_over)
    std::ranges::move(findings_in_mazes(trials_, experiments_, is_left), std::back_inserter(all));
  return all;
}

// A program that goes wrong whenever it finds no path does so too where another mistake makes it miss one.
std::vector<Explained> Investigation::behind_a_fault_with_no_path() {
  const Runs pathless = trials_.runs_where([](const Run& run) { return run.is_ordinary() && !run.has_path; });
  const auto is_alike = [&](const Run* run) { return run->failed() && run->ends_like(*pathless.front()); };
  if (pathless.size() <= least_left_over || !std::ranges::all_of(pathless, is_alike)) return {};
  const Run* example = pathless.front();
  const Symptom symptom = symptom_of(pathless, trials_.terms().rules);
  trials_.take_for_no_path(example);
  const std::optional<Modelled> modelled = diagnose(trials_, is_any, false);
  trials_.take_for_no_path(nullptr);
  if (!modelled) return {};
  std::vector<Explained> all{{{"fails-with-no-solution",
                               formatted("on each of {} small mazes with no solution, it {}: look at what "
                                         "happens when the search ends with no goal",
                                         pathless.size(), symptom.words),
                               true},
                              [](const Run& run) { return run.is_ordinary() && !run.has_path; }}};
  all.push_back(
      {modelled->diagnoses.front(), [](const Run& run) { return run.is_ordinary() && run.has_path; }});
  return all;
}

std::vector<Explained> Investigation::explain_mazes() {
  if (const auto modelled = plainly_ ? plainly_ : diagnose(trials_, is_any, true))
    return with_what_is_left(*modelled);
  if (std::vector<Explained> both = behind_a_fault_with_no_path(); !both.empty()) return both;
  std::vector<Explained> findings = findings_in_mazes(trials_, experiments_, &Run::is_ordinary);
  // A model may yet fit the mazes that one finding is not about.
  for (const Explained& finding : findings.size() > 1 ? findings : std::vector<Explained>()) {
    const RunTest is_apart = [&](const Run& run) {
      if (finding.trigger) return !experiments_.holds(*finding.trigger, run.input.mazes.front());
      return run.end == Answer::End::printed || !finding.covers(run);
    };
    if (trials_.runs_where([&](const Run& run) { return run.is_ordinary() && !is_apart(run); }).empty())
      continue;
    if (const auto modelled = diagnose(trials_, is_apart, false)) return with_what_is_left(*modelled);
  }
  return findings;
}

std::vector<Diagnosis> Investigation::diagnoses(const Input& shown) {
  // These come first, since any maze that they run may tell against a finding of the others.
  std::vector<Explained> in_inputs = findings_in_inputs(trials_);
  explained_ = explain_mazes();
  std::ranges::move(in_inputs, std::back_inserter(explained_));
  if (shown.cell_count() <= cells_of_a_small_case) {
    const Run& run = trials_.run(shown);
    std::stable_partition(explained_.begin(), explained_.end(),
                          [&](const Explained& one) { return run.failed() && one.covers(run); });
  }
  std::vector<Diagnosis> diagnoses;
  for (const Explained& one : explained_) {
    if (std::ranges::count(diagnoses, one.diagnosis.id, &Diagnosis::id) == 0)
      diagnoses.push_back(one.diagnosis);
  }
  return diagnoses;
}

std::optional<Neighbour> Investigation::contrast_to(const Input& shown) {
  if (explained_.empty()) return std::nullopt;
  const std::optional<Trigger>& trigger = explained_.front().trigger;
  if (!trigger || !is_ordinary_failure(trials_.run(shown)) ||
      !experiments_.holds(*trigger, shown.mazes.front()))
    return std::nullopt;
  return experiments_.passing_neighbour(*trigger, shown.mazes.front());
}

}  // namespace mazegrade
