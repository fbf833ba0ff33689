// A function of the student's recurses in a real run, and as a part of the search: its work differs between
// two mazes that only a search can tell apart, and the answer changes when it is made to do nothing.
#include <algorithm>
#include <set>

#include "judge/slips.hpp"
#include "requirements/checks/checks.hpp"
#include "requirements/output_format.hpp"
#include "requirements/recursion/probe.hpp"
#include "requirements/recursion/twins.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

// A helper or a decorator may well be in use twice at once.
constexpr long least_depth = 3;
constexpr std::size_t most_own_cases = 8;

// Inputs on which the same work means no search.
struct Comparison {
  std::vector<Input> inputs{};
  bool are_twins = false;
};

// The largest that are still small come first. Hidden ones are left out, since a finding could give them
// away.
std::vector<Input> small_inputs(const Suite& suite) {
  constexpr long most_cells = 1000;
  std::multimap<long, const Input*> ranked;
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases) {
      const auto cells = static_cast<long>(test.input.cell_count());
      if (!group.hidden) ranked.emplace(cells > most_cells ? cells : -cells, &test.input);
    }
  }
  std::vector<Input> inputs;
  for (const auto& [rank, input] : ranked) {
    if (inputs.size() < most_own_cases) inputs.push_back(*input);
  }
  return inputs;
}

std::vector<Comparison> comparisons_for(const Suite& suite) {
  const Terms terms = usual_terms(suite);
  std::vector<Comparison> comparisons;
  for (const auto& [first, second] : is_described(suite) ? twins_for(suite.kind) : std::vector<Twins>())
    comparisons.push_back({{terms.applied_to(first), terms.applied_to(second)}, true});
  if (comparisons.size() < 2) comparisons.push_back({small_inputs(suite)});
  return comparisons;
}

struct Run {
  const Input* input;
  Observation seen;
};

struct Evidence {
  long depth = 0;
  std::set<long> calls{};
  bool follows_search = false;

  bool may_search() const { return depth >= least_depth && calls.size() > 1 && follows_search; }
};

class Trial {
 public:
  Trial(const Probed& probed, const Subject& subject) : probed_(probed), subject_(subject) {}

  // The first function that the answers turn out to need, if any.
  std::optional<Finding> compare(const Comparison& comparison) {
    std::vector<Run> runs;
    for (const Input& input : comparison.inputs) {
      Observation seen = probed_.run(input, limits_on(input), {}, subject_);
      if (seen.tallies) runs.push_back({&input, std::move(seen)});
    }
    if (runs.size() < 2) return std::nullopt;
    // A recursion that only prints would follow two different paths as well.
    const bool is_fair = !comparison.are_twins ||
                         answer_in(runs[0].seen, *runs[0].input) == answer_in(runs[1].seen, *runs[1].input) ||
                         !std::ranges::all_of(runs, [&](const Run& run) { return is_right(run); });
    weigh(runs, is_fair);
    std::vector<std::string> searchers;
    for (const auto& [id, evidence] : evidence_) {
      if (evidence.may_search()) searchers.push_back(id);
    }
    const auto needs_them = [&](const Run& run) { return changes_without(searchers, run); };
    if (searchers.empty() || std::ranges::none_of(runs, needs_them)) return std::nullopt;
    return probed_.place_of(
        std::ranges::max(searchers, {}, [&](const auto& id) { return *evidence_.at(id).calls.rbegin(); }));
  }

  bool has_run() const { return runs_ > 0; }

  // Whether enough was seen for a failure.
  bool is_conclusive() const {
    return probed_.sees_all && (evidence_.empty() ? runs_ >= 2 : fair_runs_ >= 4);
  }

  std::vector<Finding> findings() const {
    std::vector<Finding> findings;
    for (const auto& [id, evidence] : evidence_) {
      Finding& finding = findings.emplace_back(probed_.place_of(id));
      finding.message =
          formatted("`{}` is recursive, but {}", finding.message,
                    evidence.may_search() ? "the answers are the same when it does nothing"
                    : !evidence.follows_search && evidence.depth >= least_depth
                        ? "it recurses in the same way however many dead ends there are to search"
                        : "it goes only a few calls deep, or equally deep in every maze");
    }
    return findings;
  }

 private:
  // The probe slows a program down.
  Limits limits_on(const Input& input) const {
    return limits_for(input, {.slowdown = 3 * subject_.suite.limits.slowdown});
  }

  // A trace differs from maze to maze, and says nothing of the path.
  std::string answer_in(const Observation& seen, const Input& input) const {
    if (!is_described(subject_.suite)) return seen.outcome.output;
    return Reading{Reading::Extras::lines, Looseness::punctuation}.corrected(
        input, seen.outcome.output, usual_terms(subject_.suite).rules);
  }

  bool is_right(const Run& run) const {
    return counts_as_right(subject_.suite, *run.input, run.seen.outcome);
  }

  void weigh(std::vector<Run>& runs, bool is_fair) {
    runs_ += runs.size();
    fair_runs_ += is_fair ? runs.size() : 0;
    for (const Run& run : runs) {
      for (const auto& [id, tally] : run.seen.tallies.value()) evidence_.try_emplace(id);
    }
    for (auto& [id, evidence] : evidence_) {
      std::set<long> steps;
      for (Run& run : runs) {
        const Tally tally = run.seen.tallies.value()[id];
        evidence.depth = std::max(evidence.depth, tally.depth);
        evidence.calls.insert(tally.calls);
        steps.insert(tally.steps);
      }
      evidence.follows_search = evidence.follows_search || (is_fair && steps.size() > 1);
    }
  }

  // A program that has lost its search may never end. Stopping it too soon can only favour the student.
  bool changes_without(const std::vector<std::string>& idle, const Run& run) const {
    const Outcome& before = run.seen.outcome;
    Limits limits = limits_on(*run.input);
    limits.time = 0.1 + 3 * before.cpu;
    const Observation after = probed_.run(*run.input, limits, idle, subject_);
    const auto still_recurses = [&](const std::string& id) { return after.tallies->contains(id); };
    return !after.tallies || answer_in(after, *run.input) != answer_in(run.seen, *run.input) ||
           after.outcome.code != before.code || std::ranges::any_of(idle, still_recurses);
  }

  const Probed& probed_;
  const Subject& subject_;
  std::map<std::string, Evidence> evidence_;
  std::size_t runs_ = 0;
  std::size_t fair_runs_ = 0;
};

bool finishes_no_case(const Subject& subject) {
  const std::vector<Input> inputs = small_inputs(subject.suite);
  return !inputs.empty() && std::ranges::none_of(inputs, [&](const Input& input) {
    return has_answered(subject.program.run(input, limits_for(input, subject.suite.limits)), input);
  });
}

}  // namespace

RequirementResult check_uses_recursion(const CheckContext& context) {
  const Language language = language_of(context, context.linked.get());
  if (language == Language::cpp && context.linked.get().units.empty()) return not_cpp();
  const std::optional<Probed> probed = with_probe(context, language);
  if (!probed)
    return undecided(
        "the program could not be built so as to count its calls, so a person should check this");
  Trial trial(*probed, context);
  for (const Comparison& comparison : comparisons_for(context.suite)) {
    if (const std::optional<Finding> place = trial.compare(comparison))
      return passed(formatted("`{}` ({}:{}) searches recursively", place->message, place->file, place->line));
  }
  std::vector<Finding> findings = trial.findings();
  if (trial.is_conclusive()) {
    const char* const message =
        findings.empty()
            ? "as the program solves a maze, no function calls itself, directly or through others"
            : "the program's recursion has no part in the search";
    return failed(message, std::move(findings));
  }
  if (!trial.has_run() && finishes_no_case(context))
    return {.message = "the program finishes none of the small cases, so there is nothing to check"};
  return undecided("too few of the program's calls could be counted, so a person should check this");
}

}  // namespace mazegrade
