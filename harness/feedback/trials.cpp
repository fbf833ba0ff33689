#include "feedback/trials.hpp"

#include <algorithm>
#include <csignal>

#include "judge/print.hpp"
#include "maze/text/write.hpp"
#include "run/crash.hpp"
#include "run/program.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// What things cost, in quick runs.
constexpr int cells_a_run = 1500;
constexpr int cost_of_an_interpreter = 8;  // One that we do not know.
constexpr int cost_of_running_on = 15;
constexpr int cost_of_idling = 400;

int cost_of_a_run(const Suite& suite) {
  if (suite.run.empty()) return support_for(suite.language).cost_of_a_run;
  return suite.run.starts_with("./") ? 1 : cost_of_an_interpreter;
}

// Endless recursion is a way of never ending.
bool ran_on(const Outcome& outcome, const Limits& limits) {
  if (outcome.was_stopped()) return true;
  return reported_no_memory(outcome) || reported_stack_overflow(outcome) ||
         (outcome.ending == Ending::signalled && outcome.code == SIGSEGV && outcome.memory >= limits.stack);
}

// Blanks count only between two digits, and all huge numbers are one.
std::string in_model_form(std::string_view output) {
  constexpr std::string_view digits = "0123456789";
  const std::string huge = std::to_string(far_away);
  std::string text;
  for (output = trim_end(output); !output.empty();) {
    const std::string_view number = output.substr(0, output.find_first_not_of(digits));
    if (!number.empty() && !text.empty() && digits.find(text.back()) != std::string_view::npos) text += ' ';
    if (!number.empty()) text += number.size() < huge.size() ? number : huge;
    if (number.empty() && !contains(" \t\r", output.substr(0, 1))) text += output.front();
    output.remove_prefix(std::max<std::size_t>(number.size(), 1));
  }
  return text;
}

}  // namespace

Trial trial_of(const Answer& answer, const Input& input, Rules rules) {
  Trial own_words{{.output = std::string(any_words)}, input.flaw ? Fault::other_output : Fault::bad_format};
  if (answer.end != Answer::End::printed)
    return input.flaw && answer.end != Answer::End::unknown ? own_words : Trial{{answer.end}};
  const Judgement judgement = judge_answer(input, answer.output, rules);
  const bool has_no_path = judgement.printed.total_lines == 0 && judgement.shortest.total_lines == 0;
  if (judgement.fault == own_words.fault && has_no_path && (input.flaw || !trim(answer.output).empty()))
    return own_words;
  return {{.output = in_model_form(answer.output)}, judgement.fault};
}

Trials::Trials(const Suite& suite, Runner runner, Terms terms, Seconds usual_time)
    : suite_(suite), runner_(std::move(runner)), terms_(std::move(terms)), usual_time_(usual_time) {}

const Run& Trials::run(const Input& input) {
  const std::string text = to_text(input);
  if (const auto known = known_.find(text); known != known_.end()) return known->second;

  const int weight = cost_of_a_run(suite_);
  std::size_t cells = 0;
  for (const Maze& maze : input.mazes) cells += maze.cells.size() * Moves(maze).carried_count();
  Limits limits = limits_for(input, suite_.limits);
  limits.time = std::min(limits.time, 0.04 * weight + 3 * usual_time_ + static_cast<double>(cells) * 200e-6);
  limits.stack = std::min<Bytes>(limits.stack, 8 * MiB + cells * 512);
  Run run;
  run.input = input;
  run.has_path = has_a_path(input);
  run.outcome = runner_(terms_.applied_to(input), limits);
  runs_left_ -= static_cast<int>(cells / cells_a_run) + weight;
  if (!has_answered(run.outcome, input))
    run.end = ran_on(run.outcome, limits) ? Answer::End::never : Answer::End::crashed;
  if (run.end == Answer::End::never) {
    runs_left_ -= run.outcome.ending == Ending::idle ? cost_of_idling : weight * cost_of_running_on;
    run.outcome.output.clear();
  }
  judge(run);
  return known_[text] = std::move(run);
}

void Trials::judge(Run& run) const {
  run.taken = reading_.as_taken(run.input);
  run.output = reading_.corrected(run.input, run.outcome.output, terms_.rules);
  const bool has_printed = run.end == Answer::End::printed;
  static_cast<Trial&>(run) = trial_of({run.end, has_printed ? run.output : ""}, run.taken, terms_.rules);
  if (for_no_path_ != nullptr && run.is_ordinary() && run.ends_like(*for_no_path_)) {
    const std::string none = answer_text(run.taken.kind->output, run.taken.mazes.front(), 1, std::nullopt);
    static_cast<Trial&>(run) = trial_of({.output = none}, run.taken, terms_.rules);
    return;
  }
  const OutputFormat& format = terms_.kind->output;
  if (!run.failed() && (format.unsolved_status != 0 || format.malformed_status != 0))
    run.fault = judge_run(run.taken, run.output, run.outcome.code, terms_.rules).fault;
}

Runs Trials::runs_where(const RunTest& test) const {
  Runs runs;
  for (const auto& [text, run] : known_) {
    if (test(run)) runs.push_back(&run);
  }
  std::ranges::stable_sort(runs, {}, [](const Run* run) { return run->input.cell_count(); });
  return runs;
}

void Trials::take_for_no_path(const Run* example) {
  for_no_path_ = example;
  for (auto& [text, run] : known_) judge(run);
}

void Trials::read_as(Reading reading) {
  if (reading.is_plain() && reading_.is_plain()) return;
  reading_ = std::move(reading);
  for (auto& [text, run] : known_) judge(run);
}

}  // namespace mazegrade
