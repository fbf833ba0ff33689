#include "feedback/findings.hpp"

#include <algorithm>

#include "feedback/symptoms.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t most_findings = 3;

std::string how_the_maze_comes(const Assignment& assignment) {
  return assignment.input.is_file ? "the maze is in the file that its argument names"
                                  : "the maze comes on standard input";
}

// Of a program that seems not to get as far as its search.
std::optional<Diagnosis> total_failure(const Trials& trials) {
  const Runs all = trials.runs_where(&Run::is_ordinary);
  const auto is_like_the_first = [&](const Run* run) {
    return run->end == Answer::End::printed && trim(run->outcome.output) == trim(all.front()->outcome.output);
  };
  const auto has_path = [](const Run* run) { return run->has_path; };
  const auto is_noisy = [](const Run* run) { return !run->outcome.errors.empty(); };
  if (std::ranges::count_if(all, has_path) < 3 || !std::ranges::all_of(all, is_like_the_first))
    return std::nullopt;
  const std::string_view output = trim(all.front()->outcome.output);
  const Run& solvable = **std::ranges::find_if(all, has_path);
  if (output.empty() && is_noisy(&solvable) &&
      failure_kind_of(solvable, trials.terms().rules) == FailureKind::form)
    return std::nullopt;
  return Diagnosis{
      output.empty() ? "never-prints" : "same-answer-always",
      formatted("it prints {} on all {} small mazes that it was tried on: check what it reads ({}), and "
                "that the search runs and its result is printed",
                output.empty() ? "nothing" : excerpt(one_line(output)), all.size(),
                how_the_maze_comes(*trials.terms().kind)),
      true};
}

std::string advice_for(const Condition& condition) {
  if (condition.id == "when-taller" || condition.id == "when-wider" || condition.id == "when-not-square")
    return "; look for a place where the height and the width are mixed up, from the reading of the maze on";
  if (condition.id == "when-not-a-cube") return "; look for a place where the three sizes are mixed up";
  return condition.id == "with-no-solution" ? "; look at what happens when the search ends with no goal" : "";
}

// For a symptom that no condition narrows down.
std::string advice_for(const Symptom& symptom, const Assignment& assignment, bool is_always) {
  if (symptom.id == "crashes" && is_always) return "; check what it reads: " + how_the_maze_comes(assignment);
  if (symptom.id == "goes-on-after-the-answer" && !assignment.input.after.empty())
    return "; check that the line that ends the input is not taken for a maze";
  if (symptom.id == "paths-too-long")
    return "; look at which place the search takes next, when a place counts as seen, and when the search "
           "stops";
  if (symptom.id == "stops-short")
    return "; look at the test for the goal, and at how the path is put together once it is found";
  if (symptom.id == "wrong-start") return "; look at how the path is put together once the goal is found";
  if (symptom.id == "jumps")
    return "; look at where a move ends, and at how the path is put together once the goal is found";
  return "";
}

// "a path has to turn and has to go north", where both begin alike.
std::string in_words(const std::vector<Condition>& conditions) {
  std::string words = conditions.front().words;
  if (conditions.size() == 1) return words;
  const std::string& second = conditions.back().words;
  const std::size_t verb = second.find(" path ");
  const bool has_same_subject = verb != std::string::npos && words.starts_with(second.substr(0, verb + 6));
  return formatted("{} and {}", words, has_same_subject ? second.substr(verb + 6) : second);
}

Explained finding_for(const Trials& trials, Experiments& experiments, const RunTest& covers,
                      std::optional<Trigger> trigger) {
  const auto is_failure = [](const Run& run) { return run.is_ordinary() && run.failed(); };
  const Runs failures = trials.runs_where([&](const Run& run) { return is_failure(run) && covers(run); });
  const bool is_all = failures.size() == trials.runs_where(is_failure).size();
  const Symptom symptom = symptom_of(failures, trials.terms().rules);
  if (trigger) trigger = experiments.recounted(*trigger, covers);
  // Most ways of failing need a solution, so that is no more than how often it fails.
  if (trigger && trigger->conditions.front().id == "with-a-solution" && symptom.id != "crashes" &&
      symptom.id != "never-ends") {
    const Runs solvable = trials.runs_where([](const Run& run) { return run.is_ordinary() && run.has_path; });
    return {{symptom.id,
             formatted("on {} of the {} small mazes with a solution that it was tried on, it {}{}",
                       std::ranges::count_if(solvable,
                                             [&](const Run* run) { return run->failed() && covers(*run); }),
                       solvable.size(), symptom.words, advice_for(symptom, *trials.terms().kind, false)),
             true},
            covers};
  }
  if (!trigger) {
    const std::size_t tried = trials.runs_where(&Run::is_ordinary).size();
    std::string message = formatted(
        "on {} {} small mazes that it was tried on, it {}",
        failures.size() == tried ? "all" : formatted("{} of the", failures.size()), tried, symptom.words);
    if (const std::optional<Trigger> cause = experiments.sure_cause_of(covers)) {
      message += formatted("; in {} of those {}, and it passed no such maze{}", cause->failed,
                           in_words(cause->conditions), advice_for(cause->conditions.front()));
    } else {
      message += advice_for(symptom, *trials.terms().kind, failures.size() == tried);
    }
    return {{symptom.id, message, true}, covers};
  }
  const std::string when = in_words(trigger->conditions);
  std::string advice = advice_for(trigger->conditions.front());
  if (advice.empty()) advice = advice_for(trigger->conditions.back());
  const std::string counts = formatted("{} of {} such small mazes, and none of {} others", trigger->failed,
                                       trigger->tried, trigger->others);
  // A second, rarer fault may have shown in none of the runs, so nothing is claimed beyond them.
  const std::string message =
      is_all ? formatted("in these runs it failed only when {} ({}): it {}{}", when, counts, symptom.words,
                         advice)
             : formatted("it {}, but in these runs only when {} ({}){}", symptom.words, when, counts, advice);
  return {{"fails-only-" + trigger->conditions.front().id, message, true}, covers, std::move(trigger)};
}

std::optional<Explained> after_another_maze(Trials& trials) {
  if (!trials.terms().kind->input.has_many) return std::nullopt;
  constexpr std::size_t inputs_tried = 6;
  Runs passes =
      trials.runs_where([](const Run& run) { return run.is_ordinary() && !run.failed() && run.has_path; });
  const auto is_many = [](const Run& run) { return run.input.mazes.size() > 1 && !run.input.flaw; };
  for (std::size_t index = 0; index + 1 < passes.size() && index < inputs_tried / 2; ++index) {
    Input two = passes[passes.size() - 1 - index]->input;
    two.mazes.push_back(passes[passes.size() - 1 - index - index % 2]->input.mazes.front());
    trials.run(two);
  }
  Runs failures = trials.runs_where([&](const Run& run) { return is_many(run) && run.failed(); });
  failures.resize(std::min(failures.size(), 2 * inputs_tried));
  std::erase_if(failures, [&](const Run* run) {
    return trials.is_spent() ||
           std::ranges::any_of(run->input.mazes, [&](const Maze& maze) { return trials.run(maze).failed(); });
  });
  if (failures.empty()) return std::nullopt;
  const auto answers_only_the_first = [&](const Run* run) {
    return run->end == Answer::End::printed &&
           trim(run->output) == trim(trials.run(run->input.mazes.front()).output);
  };
  if (std::ranges::all_of(failures, answers_only_the_first))
    return Explained{
        {"one-maze-only", "it stops after the first maze's answer, but an input may have many mazes", true},
        is_many};
  return Explained{
      {"fails-only-after-another-maze",
       "mazes that pass alone fail in one input: look for something that one maze leaves behind for the "
       "next, such as seen cells or a queue, and at what is read and printed between two",
       true},
      is_many};
}

std::optional<Explained> with_comments(Trials& trials) {
  const auto is_typed = [](const Run& run) { return run.input.text && !run.input.expected; };
  for (const Run* typed : trials.runs_where([&](const Run& run) { return is_typed(run) && run.failed(); })) {
    Input clean = typed->input;
    clean.text.reset();
    if (trials.is_spent()) break;
    const Run& again = trials.run(clean);
    if (again.failed() && (again.end == typed->end || again.end != Answer::End::printed)) continue;
    return Explained{
        {"fails-only-with-comments",
         "it fails on a maze that has comment lines, and not on the same maze without them", true},
        is_typed};
  }
  return std::nullopt;
}

std::optional<Explained> when_malformed(const Trials& trials) {
  constexpr std::array flaws{
      "a bad header",    "a character that is no cell", "a row too long, too short or missing",
      "no start or two", "no goal or too many",         "a bad position"};
  const auto is_malformed = [](const Run& run) { return run.input.flaw.has_value(); };
  const Runs failures = trials.runs_where([&](const Run& run) { return is_malformed(run) && run.failed(); });
  const auto is_a_pass = [](const Run& run) {
    return run.is_ordinary() && run.end == Answer::End::printed && run.fault != Fault::bad_format;
  };
  if (failures.empty() || trials.runs_where(is_a_pass).empty()) return std::nullopt;
  std::vector<std::string> kinds;
  for (const Run* run : failures) {
    const std::string flaw = flaws.at(static_cast<std::size_t>(run->input.flaw.value()));
    if (std::ranges::count(kinds, flaw) == 0) kinds.push_back(flaw);
  }
  const Rules rules = trials.terms().rules;
  const bool is_only_the_ending = std::ranges::all_of(
      failures, [&](const Run* run) { return failure_kind_of(*run, rules) == FailureKind::status; });
  const std::string what = is_only_the_ending
                               ? symptom_of(failures, rules).words
                               : formatted("does not always answer {}: check for each flaw before the search",
                                           excerpt(one_line(failures.front()->input.expected.value_or(""))));
  return Explained{{is_only_the_ending ? "wrong-exit-status" : "malformed-not-refused",
                    formatted("on a malformed maze, with {}, it {}", join(kinds, ", or with "), what), true},
                   is_malformed};
}

}  // namespace

std::vector<Explained> findings_in_mazes(Trials& trials, Experiments& experiments,
                                         const RunTest& is_relevant) {
  const auto failures = [&] {
    return trials.runs_where(
        [&](const Run& run) { return run.is_ordinary() && run.failed() && is_relevant(run); });
  };
  if (failures().empty()) return {};
  // With no path to tell it from, a trace cannot be set aside. It is named as a slip, and is all that is
  // wrong.
  const auto is_only_a_trace = [](const Run* run) {
    return !run->has_path && run->end == Answer::End::printed && run->fault == Fault::bad_format;
  };
  if (trials.reading().extras != Reading::Extras::none && trials.terms().kind->output.unsolved.empty() &&
      std::ranges::all_of(failures(), is_only_a_trace))
    return {};
  if (std::optional<Diagnosis> total = total_failure(trials)) return {{std::move(*total), is_relevant}};
  std::optional<Trigger> whole = experiments.trigger_of(is_relevant);
  const Rules rules = trials.terms().rules;
  std::map<FailureKind, std::size_t> counts;
  for (const Run* run : failures()) ++counts[failure_kind_of(*run, rules)];
  if (counts.size() == 1 ||
      (whole && whole->conditions.front().id != "with-a-solution" && whole->share() >= 0.85))
    return {finding_for(trials, experiments, is_relevant, std::move(whole))};

  std::vector<std::pair<FailureKind, std::size_t>> sorts(counts.begin(), counts.end());
  std::ranges::stable_sort(sorts, std::greater(), &std::pair<FailureKind, std::size_t>::second);
  sorts.resize(std::min(sorts.size(), most_findings));
  while (sorts.size() > 2 && 4 * sorts.back().second < sorts.front().second) sorts.pop_back();
  std::vector<Explained> findings;
  for (const auto& sort : sorts) {
    const RunTest covers = [is_relevant, rules, kind = sort.first](const Run& run) {
      return run.failed() && is_relevant(run) && failure_kind_of(run, rules) == kind;
    };
    findings.push_back({.covers = covers, .trigger = experiments.trigger_of(covers)});
  }
  const auto says_more = [&](const Explained& one) {
    return one.trigger && one.trigger->conditions != whole->conditions;
  };
  if (whole && whole->conditions.front().id != "with-a-solution" &&
      std::ranges::count_if(findings, says_more) < 2)
    return {finding_for(trials, experiments, is_relevant, std::move(whole))};
  for (Explained& one : findings) one = finding_for(trials, experiments, one.covers, one.trigger);
  return findings;
}

std::vector<Explained> findings_in_inputs(Trials& trials) {
  constexpr int runs_allowed = 300;
  trials.allow(runs_allowed);
  std::vector<Explained> findings;
  for (std::optional<Explained> one :
       {with_comments(trials), after_another_maze(trials), when_malformed(trials)}) {
    if (one) findings.push_back(std::move(*one));
  }
  return findings;
}

}  // namespace mazegrade
