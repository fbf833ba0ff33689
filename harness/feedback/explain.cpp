#include "feedback/explain.hpp"

#include <algorithm>
#include <tuple>

#include "feedback/counterexample.hpp"
#include "feedback/crash_site.hpp"
#include "feedback/investigation.hpp"
#include "maze/text/write.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t cells_worth_showing = 1000;
constexpr std::size_t cells_worth_shrinking = 50'000;

struct PublicCase {
  const Group* group;
  const Case* test;
  const JudgedRun* run;

  std::size_t cells() const { return test->input.cell_count(); }
  bool is_small() const { return cells() <= cells_of_a_small_case; }
};

std::vector<PublicCase> public_cases(const Suite& suite, const std::vector<CaseResult>& results) {
  std::vector<PublicCase> cases;
  auto result = results.begin();
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases) {
      const JudgedRun& run = (result++)->run;
      if (!group.hidden && run.verdict != Verdict::skipped) cases.push_back({&group, &test, &run});
    }
  }
  return cases;
}

// The median, over the small mazes on which the program ended by itself.
Seconds usual_time(const std::vector<PublicCase>& cases) {
  std::vector<Seconds> times;
  for (const PublicCase& one : cases) {
    const Verdict verdict = one.run->verdict;
    const bool ended = verdict == Verdict::pass || verdict == Verdict::crash || one.run->fault != Fault::none;
    if (one.is_small() && ended) times.push_back(one.run->cpu_seconds);
  }
  std::ranges::sort(times);
  return times.empty() ? 0 : times[times.size() / 2];
}

// Among small mazes a crash comes first, since it has a line to point at. A fault in printing is clearest
// where there is a path to print.
auto urgency(const PublicCase& one) {
  const bool is_about_form = one.run->verdict == Verdict::bad_format || one.run->slip != Slip::none;
  return std::tuple(!one.is_small(), one.run->verdict != Verdict::crash,
                    is_about_form && one.is_small() ? -length_of_answer(one.test->input) : 0, one.cells());
}

// Shrinks the public failure, if there is one, and turns to fresh mazes while that leaves nothing small.
std::optional<Failure> smallest_failure(const Subject& subject, Trials& trials, const PublicCase* failed) {
  std::optional<Failure> best;
  // A large maze says nothing new of a program that is merely slow.
  if (failed != nullptr && (failed->is_small() || failed->run->verdict != Verdict::time_limit)) {
    best = {failed->test->input, *failed->run};
    if (failed->cells() <= cells_worth_shrinking) best = shrink_failure(subject, trials, *best);
  }
  for (const int side : {5, 10, 24}) {
    if (side > 10 && failed != nullptr) break;
    if (best && (side > 10 || best->input.cell_count() <= static_cast<std::size_t>(side) * side)) break;
    if (std::optional<Failure> fresh = find_failure(subject, trials, side)) {
      Failure shrunk = shrink_failure(subject, trials, std::move(*fresh));
      if (!best || shrunk.input.cell_count() < best->input.cell_count()) best = std::move(shrunk);
    }
  }
  return best;
}

// For a crash or a wrong answer that needs a longer maze than any that the experiments try.
std::optional<Diagnosis> fault_of_size(const Failure& failure, Trials& trials) {
  constexpr int long_side = 10;
  const auto side_of = [](const Input& input) {
    int side = 0;
    for (const Maze& maze : input.mazes) side = std::max({side, maze.rows, maze.columns});
    return side;
  };
  const Verdict verdict = failure.run.verdict;
  const auto is_alike = [&](const Run& run) {
    const bool is_smaller = side_of(run.input) < long_side ||
                            (run.is_ordinary() && failure.input.cell_count() > cells_of_a_small_case);
    return is_smaller && !run.input.flaw && !run.input.text && run.failed() &&
           (run.end == Answer::End::printed) == (verdict != Verdict::crash);
  };
  if (side_of(failure.input) < long_side || failure.input.text ||
      (verdict != Verdict::crash && failure.run.fault == Fault::none) || !trials.runs_where(is_alike).empty())
    return std::nullopt;
  const bool is_recursion = verdict == Verdict::crash &&
                            trials.run(failure.input).end == Answer::End::never &&
                            !trials.run(failure.input).outcome.was_stopped();
  const Maze& maze = failure.input.mazes.front();
  return Diagnosis{
      "fails-only-when-large",
      formatted(
          "it {} on larger mazes, such as one of {} and {}, and on no small one that was tried: look for {}",
          verdict == Verdict::crash ? "crashes" : "answers wrongly", count_of(maze.rows, "row"),
          count_of(maze.columns, "column"),
          is_recursion ? "recursion that goes as deep as the path is long, and overflows the stack"
          : side_of(failure.input) <= 30
              ? "a fixed capacity or limit, and for numbers of two digits that are read or joined wrongly"
              : "a fixed capacity or limit, an integer type that is too small, or two places that are taken "
                "for one"),
      true};
}

// As the judge sees it once the slips are set aside.
JudgedRun as_read(JudgedRun judged, const Run& run, Rules rules) {
  judged.maze = printable(to_text(run.input));
  if (run.end != Answer::End::printed) return judged;
  Judgement judgement = judge_answer(run.taken, run.output, rules);
  if (judgement.fault == Fault::none) judgement.shortest = judge_answer(run.input, "", rules).shortest;
  judged.message = judgement.fault == Fault::none ? "" : "apart from how it is printed, " + judgement.message;
  judged.output = printable(clip(run.outcome.output));
  judged.picture = picture_of(run.taken, judgement, rules.accept);
  return judged;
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

// One of each kind of failure comes first, in case the runs are dear.
std::vector<const Input*> small_inputs_of(const std::vector<PublicCase>& failed) {
  std::map<std::pair<Verdict, Fault>, int> seen;
  std::multimap<int, const Input*> in_turn;
  for (const PublicCase& one : failed) {
    if (one.is_small()) in_turn.emplace(seen[{one.run->verdict, one.run->fault}]++, &one.test->input);
  }
  std::vector<const Input*> inputs;
  inputs.reserve(in_turn.size());
  for (const auto& [turn, input] : in_turn) inputs.push_back(input);
  return inputs;
}

std::optional<Counterexample> counterexample_of(const Failure& failure) {
  if (failure.input.cell_count() > cells_worth_showing) return std::nullopt;
  Counterexample small{failure.run};
  small.run.maze = printable(to_text(failure.input));
  return small;
}

// `failed` are the public cases that no slip accounts for.
Explanation explain_failure(const Subject& subject, Investigation& investigation, Trials& trials,
                            const Failure& failure, const std::vector<PublicCase>& failed) {
  const Rules rules = trials.terms().rules;
  Explanation explanation{.counterexample = counterexample_of(failure),
                          .diagnoses = investigation.diagnoses(failure.input)};
  std::vector<Diagnosis>& diagnoses = explanation.diagnoses;
  // A finding with no condition says less than the size does.
  const auto is_vague = [](const Diagnosis& one) {
    return one.is_observed && !one.id.starts_with("fails-only-");
  };
  if (std::ranges::all_of(diagnoses, is_vague)) {
    if (std::optional<Diagnosis> size = fault_of_size(failure, trials)) diagnoses = {*size};
  }
  const auto crash = std::ranges::find_if(
      failed, [](const PublicCase& one) { return !one.is_small() && one.run->verdict == Verdict::crash; });
  if (crash != failed.end() && failure.run.verdict != Verdict::crash) {
    if (std::optional<Diagnosis> size = fault_of_size({crash->test->input, *crash->run}, trials))
      diagnoses.push_back(*size);
  }
  if (explanation.counterexample) {
    JudgedRun& shown = explanation.counterexample->run;
    const Run& run = trials.run(failure.input);
    if (!investigation.slips().empty() && run.failed() && shown.fault != Fault::none &&
        (run.output != run.outcome.output || trials.reading().misprinted))
      shown = as_read(shown, run, rules);
    // On so small a maze, a wrong answer can look like a slip that the program makes nowhere else.
    if (investigation.slips().empty() && changes_meaning(shown.slip) && !diagnoses.empty()) {
      shown.slip = Slip::none;
      shown.message = judge_run(run.input, run.outcome.output, run.outcome.code, rules).message;
    }
    if (const std::optional<Neighbour> near = investigation.contrast_to(failure.input))
      explanation.contrast = {near->difference,
                              as_read({.verdict = Verdict::pass}, trials.run(near->maze), rules), shown};
  }
  if (failure.run.verdict == Verdict::crash) explanation.crash_site = find_crash_site(subject, failure.input);
  return explanation;
}

}  // namespace

Explanation explain(const Subject& subject, const std::vector<CaseResult>& cases) {
  std::vector<PublicCase> known = public_cases(subject.suite, cases);
  const Seconds usual = usual_time(known);
  std::erase_if(known, [](const PublicCase& one) { return one.run->verdict == Verdict::pass; });
  std::ranges::stable_sort(known, {}, urgency);
  const std::optional<PublicCase> most_urgent = known.empty() ? std::nullopt : std::optional(known.front());
  const PublicCase* first = most_urgent ? &*most_urgent : nullptr;

  // No other maze can be judged by a fixed output.
  if (!is_described(subject.suite) ||
      (first != nullptr && first->test->input.expected && !first->test->input.flaw)) {
    if (first == nullptr || first->run->verdict != Verdict::crash) return {};
    return {.crash_site = find_crash_site(subject, first->test->input)};
  }

  Terms terms = first == nullptr ? usual_terms(subject.suite) : terms_like(subject.suite, first->test->input);
  // Shrinking can open loops, so a legal path may be found wanting only if one already has been.
  const Fault fault = first == nullptr ? Fault::none : first->run->fault;
  if (fault == Fault::too_long || (fault != Fault::none && is_exact(first->group->rules.accept)))
    terms.rules = first->group->rules;
  std::erase_if(known, [&](const PublicCase& one) {
    return !terms.cover(one.test->input) || (one.test->input.expected && !one.test->input.flaw);
  });
  const auto run = [&](const Input& input, const Limits& limits) {
    return subject.program.run_quickly(input, limits);
  };
  Trials trials(subject.suite, run, terms, usual);
  Investigation investigation(trials, small_inputs_of(known));
  const std::vector<Diagnosis>& slips = investigation.slips();

  const auto is_just_a_slip = [](const CaseResult& one) {
    return !has_failed(one.run) || one.run.slip != Slip::none;
  };
  const bool may_hide_more = slips.empty() || !std::ranges::all_of(cases, is_just_a_slip) ||
                             !trials.runs_where(&Run::failed).empty();
  if (!slips.empty()) {
    std::erase_if(known, [&](const PublicCase& one) {
      if (one.run->slip != Slip::none) return true;
      return one.is_small() ? !trials.run(one.test->input).failed()
                            : one.run->fault != Fault::none && slips.size() > 1;
    });
  }
  std::optional<Failure> failure =
      may_hide_more ? smallest_failure(subject, trials, known.empty() ? nullptr : known.data())
                    : std::nullopt;
  Explanation explanation =
      failure ? explain_failure(subject, investigation, trials, *failure, known) : Explanation();
  if (!failure && !slips.empty()) {
    trials.read_as({});
    failure = smallest_failure(subject, trials, first);
    if (failure) explanation.counterexample = counterexample_of(*failure);
  }
  if (explanation.counterexample)
    explanation.counterexample->options = options_for(terms, first, subject.suite);
  explanation.diagnoses.insert(explanation.diagnoses.end(), slips.begin(), slips.end());
  return explanation;
}

}  // namespace mazegrade
