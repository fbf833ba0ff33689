#include "feedback/explain.hpp"

#include <algorithm>
#include <tuple>

#include "feedback/counterexample.hpp"
#include "feedback/crash_site.hpp"
#include "feedback/diagnosis.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t cells_of_a_small_case = 400;
constexpr std::size_t cells_worth_shrinking = 5000;

struct PublicCase {
  const Maze* maze;
  const Attempt* attempt;
  Rules rules;

  bool is_small() const { return maze->cells.size() <= cells_of_a_small_case; }
};

std::vector<PublicCase> public_cases(const Suite& suite, const std::vector<CaseResult>& results) {
  std::vector<PublicCase> cases;
  auto result = results.begin();
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases) {
      const Attempt& attempt = (result++)->attempt;
      if (!group.hidden && attempt.verdict != Verdict::skipped)
        cases.push_back({&test.maze, &attempt, group.rules});
    }
  }
  return cases;
}

// Only a run that ended by itself says how long one takes.
Seconds usual_time(const std::vector<PublicCase>& cases) {
  Seconds most = 0;
  for (const PublicCase& one : cases) {
    const Verdict verdict = one.attempt->verdict;
    const bool ended =
        verdict == Verdict::pass || verdict == Verdict::crash || one.attempt->fault != Fault::none;
    if (one.is_small() && ended) most = std::max(most, one.attempt->cpu_seconds);
  }
  return most;
}

// Among small mazes a crash comes first, since it has a line to point at.
auto urgency(const PublicCase& one) {
  return std::tuple(!one.is_small(), one.attempt->verdict != Verdict::crash, one.maze->cells.size());
}

Explanation explain_failure(const Subject& subject, Trials& trials, const Failure& failure) {
  Explanation explanation{.counterexample = counterexample_of(failure, subject, trials.rules())};
  if (failure.maze.cells.size() <= cells_of_a_small_case) {
    if (std::optional<Diagnosis> diagnosis = diagnose(trials, failure.maze))
      explanation.diagnoses = {*diagnosis};
  }
  if (failure.attempt.verdict == Verdict::crash)
    explanation.crash_site = find_crash_site(subject, failure.maze);
  return explanation;
}

}  // namespace

Explanation explain(const Subject& subject, const std::vector<CaseResult>& cases) {
  std::vector<PublicCase> known = public_cases(subject.suite, cases);
  const Seconds usual = usual_time(known);
  std::erase_if(known, [](const PublicCase& one) { return one.attempt->verdict == Verdict::pass; });
  const auto first = std::ranges::min_element(known, {}, urgency);

  // Shrinking can open loops, so a path may be called too long only if one already has been.
  const bool too_long = first != known.end() && first->attempt->fault == Fault::too_long;
  const auto run = [&](const Maze& maze, const Limits& limits) { return subject.program.run(maze, limits); };
  Trials trials(subject.suite, run, too_long ? first->rules : mildest_rules(subject.suite), usual);

  std::optional<Failure> best;
  if (first != known.end()) {
    best = {*first->maze, *first->attempt};
    // A program that is only slow is not at fault on any small maze.
    const bool is_slow = !first->is_small() && first->attempt->verdict == Verdict::time_limit;
    if (!is_slow && first->maze->cells.size() <= cells_worth_shrinking)
      best = shrink_failure(subject, trials, *best);
  }
  for (const int side : {5, 10}) {
    if (best && best->maze.cells.size() <= static_cast<std::size_t>(side) * side) break;
    if (std::optional<Failure> fresh = find_failure(subject, trials, side)) {
      Failure shrunk = shrink_failure(subject, trials, std::move(*fresh));
      if (!best || shrunk.maze.cells.size() < best->maze.cells.size()) best = std::move(shrunk);
    }
  }
  return best ? explain_failure(subject, trials, *best) : Explanation{};
}

}  // namespace mazegrade
