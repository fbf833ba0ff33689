#include "feedback/trials.hpp"

#include <algorithm>
#include <csignal>

#include "maze/maze_text.hpp"
#include "run/crash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// What things cost, in quick runs.
constexpr int cells_a_run = 1500;
constexpr int cost_of_an_interpreter = 8;
constexpr int cost_of_running_on = 15;
constexpr int cost_of_idling = 400;

// Endless recursion is a way of never ending.
bool ran_on(const Outcome& outcome, const Limits& limits) {
  if (outcome.was_stopped()) return true;
  return reported_no_memory(outcome) || contains(outcome.errors, "java.lang.StackOverflowError") ||
         (outcome.ending == Ending::signalled && outcome.code == SIGSEGV && outcome.memory >= limits.stack);
}

std::string in_model_form(std::string_view output, bool spacing_matters) {
  std::string text;
  bool has_position = false;
  for (const std::string_view line : lines_of(trim_end(output))) {
    const std::optional<WrittenPosition> written = read_position(trim_end(line));
    if (written)
      append_position(text, written->at,
                      spacing_matters && written->layout != Layout::spaced ? Layout::tight : Layout::spaced);
    has_position = has_position || written;
    text += '\n';
  }
  return has_position || text.empty() ? text : std::string(any_words);
}

}  // namespace

Trials::Trials(const Suite& suite, Runner runner, Rules rules, Seconds usual_time)
    : suite_(suite), runner_(std::move(runner)), rules_(rules), usual_time_(usual_time) {}

const Trial& Trials::run(const Maze& maze) {
  const std::string text = to_text(maze);
  if (const auto known = known_.find(text); known != known_.end()) return known->second;

  const int weight = suite_.run.starts_with("./") ? 1 : cost_of_an_interpreter;
  Limits limits = limits_for(maze, suite_.limits);
  limits.time = std::min(limits.time,
                         0.04 * weight + 3 * usual_time_ + static_cast<double>(maze.cells.size()) * 200e-6);
  limits.stack = std::min<Bytes>(limits.stack, 8 * MiB + maze.cells.size() * 512);
  const Outcome outcome = runner_(maze, limits);
  runs_left_ -= static_cast<int>(maze.cells.size() / cells_a_run) + weight;
  Trial trial{{Answer::End::crashed}};
  if (outcome.succeeded()) {
    const bool spacing_matters = maze.kind == Kind::turns && rules_.spacing == Spacing::exact;
    trial = {{.output = in_model_form(outcome.output, spacing_matters)},
             judge_answer(maze, outcome.output, rules_).fault};
  } else if (ran_on(outcome, limits)) {
    trial.answer.end = Answer::End::never;
    runs_left_ -= outcome.ending == Ending::idle ? cost_of_idling : weight * cost_of_running_on;
  }
  return known_[text] = std::move(trial);
}

}  // namespace mazegrade
