#include "feedback/explain.hpp"

#include <algorithm>
#include <tuple>

#include "feedback/counterexample.hpp"
#include "feedback/crash_site.hpp"
#include "feedback/diagnosis.hpp"
#include "maze/maze_text.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t cells_of_a_small_case = 400;
constexpr std::size_t cells_worth_showing = 1000;
constexpr std::size_t cells_worth_shrinking = 50'000;

constexpr std::string_view advice_on_size =
    "only large mazes seem to go wrong: look for a fixed capacity, an integer type that is too small, or "
    "recursion as deep as the path is long";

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

// The median, over the small mazes on which the program ended by itself.
Seconds usual_time(const std::vector<PublicCase>& cases) {
  std::vector<Seconds> times;
  for (const PublicCase& one : cases) {
    const Verdict verdict = one.attempt->verdict;
    const bool ended =
        verdict == Verdict::pass || verdict == Verdict::crash || one.attempt->fault != Fault::none;
    if (one.is_small() && ended) times.push_back(one.attempt->cpu_seconds);
  }
  std::ranges::sort(times);
  return times.empty() ? 0 : times[times.size() / 2];
}

// Among small mazes a crash comes first, since it has a line to point at.
auto urgency(const PublicCase& one) {
  return std::tuple(!one.is_small(), one.attempt->verdict != Verdict::crash, one.maze->cells.size());
}

// Shrinks the public failure, if there is one, and turns to fresh mazes while that leaves nothing small.
std::optional<Failure> smallest_failure(const Subject& subject, Trials& trials, const PublicCase* failed) {
  std::optional<Failure> best;
  // A large maze says nothing new of a program that is merely slow.
  if (failed != nullptr && (failed->is_small() || failed->attempt->verdict != Verdict::time_limit)) {
    best = {*failed->maze, *failed->attempt};
    if (failed->maze->cells.size() <= cells_worth_shrinking) best = shrink_failure(subject, trials, *best);
  }
  for (const int side : {5, 10}) {
    if (best && std::ssize(best->maze.cells) <= std::ptrdiff_t{side} * side) break;
    if (std::optional<Failure> fresh = find_failure(subject, trials, side)) {
      Failure shrunk = shrink_failure(subject, trials, std::move(*fresh));
      if (!best || shrunk.maze.cells.size() < best->maze.cells.size()) best = std::move(shrunk);
    }
  }
  return best;
}

// Whether the failure outlasted the search for a small one, with no limit to explain it.
bool needs_size(const Failure& failure) {
  return std::max(failure.maze.rows, failure.maze.columns) > 30 &&
         (failure.attempt.verdict == Verdict::crash || failure.attempt.verdict == Verdict::wrong_answer);
}

}  // namespace

Explanation explain(const Subject& subject, const std::vector<CaseResult>& cases) {
  std::vector<PublicCase> known = public_cases(subject.suite, cases);
  const Seconds usual = usual_time(known);
  const bool has_small_cases = std::ranges::any_of(known, &PublicCase::is_small);
  std::erase_if(known, [](const PublicCase& one) { return one.attempt->verdict == Verdict::pass; });
  const PublicCase* first = known.empty() ? nullptr : &*std::ranges::min_element(known, {}, urgency);

  // Shrinking can open loops, so a path may be called too long only if one already has been.
  const bool too_long = first != nullptr && first->attempt->fault == Fault::too_long;
  const auto run = [&](const Maze& maze, const Limits& limits) { return subject.program.run(maze, limits); };
  Trials trials(subject.suite, run, too_long ? first->rules : mildest_rules(subject.suite), usual);
  const std::optional<Failure> failure = smallest_failure(subject, trials, first);
  if (!failure) return {};

  Explanation explanation;
  const std::size_t cells = failure->maze.cells.size();
  if (cells <= cells_worth_showing) {
    explanation.counterexample = Counterexample{failure->attempt};
    explanation.counterexample->attempt.maze = to_text(failure->maze);
  }
  if (has_small_cases && first != nullptr && !first->is_small() && needs_size(*failure)) {
    explanation.diagnoses = {{"fails-only-when-large", std::string(advice_on_size)}};
  } else if (cells <= cells_of_a_small_case) {
    if (std::optional<Diagnosis> diagnosis = diagnose(trials, failure->maze))
      explanation.diagnoses = {*diagnosis};
  }
  if (failure->attempt.verdict == Verdict::crash)
    explanation.crash_site = find_crash_site(subject, failure->maze);
  return explanation;
}

}  // namespace mazegrade
