#include "feedback/explain.hpp"

#include <algorithm>
#include <tuple>

#include "feedback/counterexample.hpp"
#include "feedback/crash_site.hpp"
#include "feedback/diagnosis.hpp"
#include "maze/text/write.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t cells_of_a_small_case = 400;
constexpr std::size_t cells_worth_showing = 1000;
constexpr std::size_t cells_worth_shrinking = 50'000;

constexpr std::string_view advice_on_size =
    "only large mazes seem to go wrong: look for a fixed capacity, an integer type that is too small, or "
    "recursion as deep as the path is long";

constexpr std::string_view advice_on_many =
    "each of these mazes passes when it is alone: look for something that one maze leaves behind for the "
    "next, such as "
    "seen cells or a queue, and at what is read and printed between two";

struct PublicCase {
  const Group* group;
  const Case* test;
  const Attempt* attempt;

  std::size_t cells() const { return test->input.cell_count(); }
  bool is_small() const { return cells() <= cells_of_a_small_case; }
};

std::vector<PublicCase> public_cases(const Suite& suite, const std::vector<CaseResult>& results) {
  std::vector<PublicCase> cases;
  auto result = results.begin();
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases) {
      const Attempt& attempt = (result++)->attempt;
      if (!group.hidden && attempt.verdict != Verdict::skipped) cases.push_back({&group, &test, &attempt});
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
  return std::tuple(!one.is_small(), one.attempt->verdict != Verdict::crash, one.cells());
}

// Shrinks the public failure, if there is one, and turns to fresh mazes while that leaves nothing small.
std::optional<Failure> smallest_failure(const Subject& subject, Trials& trials, const PublicCase* failed) {
  std::optional<Failure> best;
  // A large maze says nothing new of a program that is merely slow.
  if (failed != nullptr && (failed->is_small() || failed->attempt->verdict != Verdict::time_limit)) {
    best = {failed->test->input, *failed->attempt};
    if (failed->cells() <= cells_worth_shrinking) best = shrink_failure(subject, trials, *best);
  }
  for (const int side : {5, 10}) {
    if (best && best->input.cell_count() <= static_cast<std::size_t>(side) * side) break;
    if (std::optional<Failure> fresh = find_failure(subject, trials, side)) {
      Failure shrunk = shrink_failure(subject, trials, std::move(*fresh));
      if (!best || shrunk.input.cell_count() < best->input.cell_count()) best = std::move(shrunk);
    }
  }
  return best;
}

// Whether the failure outlasted the search for a small one, with no limit to explain it.
bool needs_size(const Failure& failure) {
  const auto is_long = [](const Maze& maze) { return std::max(maze.rows, maze.columns) > 30; };
  return std::ranges::any_of(failure.input.mazes, is_long) &&
         (failure.attempt.verdict == Verdict::crash || failure.attempt.verdict == Verdict::wrong_answer);
}

bool passes_each_alone(const Input& input, Trials& trials) {
  return input.mazes.size() > 1 &&
         std::ranges::none_of(input.mazes, [&](const Maze& maze) { return trials.run(maze).failed(); });
}

// What `check --maze` has to be told, to run and judge a maze as `terms` do.
std::string options_for(const Terms& terms, const PublicCase* failed, const Suite& suite) {
  if (failed == nullptr) return "";
  std::string options;
  if (!usual_terms(suite).cover(failed->test->input))
    options = " --like " + shell_word(failed->group->name + '/' + failed->test->name);
  if (terms.rules.accept != terms_like(suite, failed->test->input).rules.accept)
    options += formatted(" --accept {}", name_of(terms.rules.accept));
  return printable(options);
}

}  // namespace

Explanation explain(const Subject& subject, const std::vector<CaseResult>& cases) {
  std::vector<PublicCase> known = public_cases(subject.suite, cases);
  const Seconds usual = usual_time(known);
  const bool has_small_cases = std::ranges::any_of(known, &PublicCase::is_small);
  std::erase_if(known, [](const PublicCase& one) { return one.attempt->verdict == Verdict::pass; });
  const PublicCase* first = known.empty() ? nullptr : &*std::ranges::min_element(known, {}, urgency);

  // No other maze can be judged by a fixed output.
  if (!is_described(subject.suite) ||
      (first != nullptr && first->test->input.expected && !first->test->input.flaw)) {
    if (first == nullptr || first->attempt->verdict != Verdict::crash) return {};
    return {.crash_site = find_crash_site(subject, first->test->input)};
  }

  Terms terms = first == nullptr ? usual_terms(subject.suite) : terms_like(subject.suite, first->test->input);
  // Shrinking can open loops, so a legal path may be found wanting only if one already has been.
  const Fault fault = first == nullptr ? Fault::none : first->attempt->fault;
  if (fault == Fault::too_long || (fault != Fault::none && is_exact(first->group->rules.accept)))
    terms.rules = first->group->rules;
  const auto run = [&](const Input& input, const Limits& limits) {
    return subject.program.run_quickly(input, limits);
  };
  Trials trials(subject.suite, run, terms, usual);
  const std::optional<Failure> failure = smallest_failure(subject, trials, first);
  if (!failure) return {};

  Explanation explanation;
  const std::size_t cells = failure->input.cell_count();
  if (cells <= cells_worth_showing) {
    explanation.counterexample =
        Counterexample{.attempt = failure->attempt, .options = options_for(terms, first, subject.suite)};
    explanation.counterexample->attempt.maze = printable(to_text(failure->input));
  }
  if (has_small_cases && first != nullptr && !first->is_small() && needs_size(*failure)) {
    explanation.diagnoses = {{"fails-only-when-large", std::string(advice_on_size)}};
  } else if (cells <= cells_of_a_small_case) {
    if (std::optional<Diagnosis> diagnosis = diagnose(trials, failure->input))
      explanation.diagnoses = {*diagnosis};
    if (explanation.diagnoses.empty() && passes_each_alone(failure->input, trials))
      explanation.diagnoses = {{"fails-only-after-another-maze", std::string(advice_on_many)}};
  }
  if (failure->attempt.verdict == Verdict::crash)
    explanation.crash_site = find_crash_site(subject, failure->input);
  return explanation;
}

}  // namespace mazegrade
