#include "run/program.hpp"

#include <algorithm>
#include <csignal>
#include <map>

#include "judge/slips.hpp"
#include "maze/text/write.hpp"
#include "model/suite.hpp"
#include "run/compiled_server.hpp"
#include "run/crash.hpp"
#include "run/launch.hpp"
#include "sandbox/command.hpp"
#include "sandbox/host_tmp.hpp"
#include "sandbox/policy.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr int retries_of_a_near_miss = 2;

JudgedRun failure(Verdict verdict, std::string message) {
  return {.verdict = verdict, .message = std::move(message)};
}

// On a large maze, the loader is little of the time. And a server's stack is rounded, which from near 128 MiB
// would put the libraries at other addresses than a fresh run has them.
bool gains_by_a_server(const Input& input, const Limits& limits) {
  constexpr std::size_t most_cells = 1000;
  return input.cell_count() <= most_cells &&
         (limits.stack < 120 * MiB || limits.stack == rounded_stack(limits));
}

// Why a run does not get to be judged on its answer, short of a crash.
std::optional<JudgedRun> limit_passed(const Outcome& outcome, const Limits& limits) {
  switch (outcome.ending) {
    case Ending::out_of_time:
      return failure(Verdict::time_limit,
                     formatted("the program was still running at its limit of {} of CPU time",
                               duration_text(limits.time)));
    case Ending::idle:
      return failure(Verdict::time_limit,
                     formatted("the program sat idle for {}, asleep or waiting, and was stopped",
                               duration_text(limits.time + idle_margin)));
    case Ending::out_of_memory:
      return failure(Verdict::memory_limit, formatted("the program used more than its limit of {} of memory",
                                                      size_text(limits.memory)));
    case Ending::too_much_output:
      return failure(Verdict::output_limit,
                     formatted("the program wrote more than its limit of {}", size_text(limits.output)));
    case Ending::too_many_processes:
      return failure(Verdict::crash,
                     formatted("the program reached the limit of {} processes and threads", max_tasks));
    case Ending::exited:
    case Ending::signalled: break;
  }
  if (outcome.own_cpu() <= limits.time) return std::nullopt;
  return failure(Verdict::time_limit,
                 formatted("the program took {} of CPU time, and its limit is {}",
                           duration_text(outcome.own_cpu()), duration_text(limits.time)));
}

JudgedRun judged(const Input& input, const Outcome& outcome, Rules rules) {
  Judgement judgement = judge_run(input, outcome.output, outcome.code, rules);
  if (judgement.fault == Fault::none) return {.verdict = Verdict::pass};
  const NamedSlip slip = slip_in(input, outcome.output, outcome.code, rules);
  return {.verdict = judgement.fault == Fault::bad_format ? Verdict::bad_format : Verdict::wrong_answer,
          .fault = judgement.fault,
          .slip = slip.slip,
          .message = judgement.message + help_for(slip),
          .picture = picture_of(input, judgement, rules.accept)};
}

}  // namespace

bool has_answered(const Outcome& outcome, const Input& input) {
  return outcome.ending == Ending::exited && outcome.thrown == Thrown::nothing &&
         is_answering_status(input, outcome.code);
}

Program::Program(const Containment& containment, Files files, std::string command,
                 std::vector<std::string> environment)
    : containment_(containment),
      files_(std::move(files)),
      command_(std::move(command)),
      environment_(std::move(environment)) {}

// A student's own build could have changed the launcher.
Program::Program(const Containment& containment, Files files, const Suite& suite)
    : Program(containment, std::move(files), suite.run) {
  if (!suite.run.empty()) {
    const fs::path program = arguments_for(replace_all(suite.run, maze_placeholder, "")).front();
    if (!program.has_parent_path() || !can_repeat_runs(containment)) return;
    const auto start = [this](const Limits& limits) { return start_of(limits, false); };
    if (std::optional<Files> serving = with_server(files_, program.lexically_normal()))
      servers_.emplace(containment_, ServerPlan{std::move(*serving), start, true});
    return;
  }
  language_ = &support_for(suite.language);
  launcher_key_ = language_->title + (suite.build.empty() ? "" : hash_of_files(files_));
  if (language_->start_server != nullptr) servers_.emplace(containment_, plan_server(files_, *language_));
}

// Measured once a process. It also shows that the runtime works, so that a failure is the student's.
Seconds Program::start_up() const {
  constexpr Seconds most = 3;
  static std::mutex mutex;
  static std::map<std::string, Seconds> known;
  const std::scoped_lock lock(mutex);
  if (known.contains(launcher_key_)) return known.at(launcher_key_);
  const Invocation start = language_->start(files_, tool_limits(10 * most));
  Sandbox sandbox(containment_, files_);
  const Outcome outcome = sandbox.run({.arguments = arguments_for(start.command),
                                       .limits = start.limits,
                                       .environment = {std::string(start_only)}});
  if (outcome.succeeded()) return known[launcher_key_] = std::min(outcome.cpu, most);
  throw HostError(formatted(
      "{} cannot start here:\n{}\nhelp: repair it, or list the folders that it needs in MAZEGRADE_READABLE",
      language_->title, trim(printable(clip(outcome.errors + outcome.output)))));
}

std::unique_ptr<Sandbox> Program::borrow_sandbox() {
  std::unique_lock lock(mutex_);
  if (free_sandboxes_.empty()) {
    lock.unlock();
    return std::make_unique<Sandbox>(containment_, files_);
  }
  std::unique_ptr<Sandbox> sandbox = std::move(free_sandboxes_.back());
  free_sandboxes_.pop_back();
  lock.unlock();
  return sandbox->is_unchanged() ? std::move(sandbox) : std::make_unique<Sandbox>(containment_, files_);
}

void Program::discard_sandboxes() {
  const std::scoped_lock lock(mutex_);
  free_sandboxes_.clear();
  if (servers_) servers_->discard();
}

std::optional<Outcome> Program::run_warm(const Input& input, const Limits& limits) {
  if (!servers_) return std::nullopt;
  if (language_ != nullptr) return servers_->run(input, limits, start_up());
  return gains_by_a_server(input, limits) ? servers_->run(input, limits, 0) : std::nullopt;
}

Outcome Program::run_quickly(const Input& input, const Limits& limits) {
  std::optional<Outcome> warm = run_warm(input, limits);
  return warm ? std::move(*warm) : run(input, limits);
}

Outcome Program::run(const Input& input, const Limits& limits) {
  Outcome outcome = run_once(input, limits, false);
  if (outcome.lacked_tmp && !outcome.succeeded() && !outcome.was_stopped())
    throw HostError(no_tmp_for("the program"));
  return outcome;
}

Outcome Program::run_once(const Input& input, const Limits& limits, bool stops_without_memory) {
  std::unique_ptr<Sandbox> sandbox = borrow_sandbox();
  Outcome outcome = run_in(*sandbox, input, limits, stops_without_memory);
  if (outcome.lacked_tmp) {
    // Only a run that gets its file shows whose fault a failure is.
    Sandbox with_tmp(containment_, with_relative_tmp(files_));
    outcome = run_in(with_tmp, input, limits, stops_without_memory);
  }
  const std::scoped_lock lock(mutex_);
  free_sandboxes_.push_back(std::move(sandbox));
  return outcome;
}

Invocation Program::start_of(const Limits& limits, bool stops_without_memory) const {
  if (language_ != nullptr) {
    Invocation start = language_->start(files_, limits);
    start.command += formatted(" {}", maze_placeholder);
    return start;
  }
  Invocation start{command_, limits, environment_};
  for (const Language language : all_languages) {
    if (const auto setting_for = support_for(language).setting_for)
      start.environment.push_back(setting_for(command_, limits, stops_without_memory));
  }
  return start;
}

Outcome Program::run_in(Sandbox& sandbox, const Input& input, const Limits& limits,
                        bool stops_without_memory) const {
  const Delivery delivery = delivery_of(input);
  const Seconds allowance = language_ != nullptr ? start_up() : 0;
  Invocation start = start_of(limits, stops_without_memory);
  start.limits.time += allowance;
  Launch launch = launch_in(sandbox, std::move(start), delivery);
  launch.trap_huge_allocations = stops_without_memory;
  Outcome outcome = sandbox.run(launch);
  outcome.start_up = allowance;
  if (language_ != nullptr && outcome.ending == Ending::exited) outcome.thrown = thrown_for(outcome.code);
  drop_notice_of_settings(outcome.errors);
  return outcome;
}

JudgedRun Program::run_and_judge(const Input& input, const Limits& limits, Rules rules) {
  const std::optional<Outcome> warm = run_warm(input, limits);
  if (warm && has_answered(*warm, input) &&
      judge_run(input, warm->output, warm->code, rules).fault == Fault::none)
    return {.verdict = Verdict::pass, .cpu_seconds = warm->own_cpu(), .memory_bytes = warm->memory};
  Outcome outcome = run(input, limits);
  for (int retry = 0;
       retry < retries_of_a_near_miss && has_answered(outcome, input) && outcome.own_cpu() > limits.time;
       ++retry) {
    Outcome again = run(input, limits);
    if (has_answered(again, input) && again.cpu < outcome.cpu) outcome = std::move(again);
  }
  if (language_ != nullptr) outcome = with_true_cause(std::move(outcome), input, limits);
  JudgedRun result;
  if (auto stopped = limit_passed(outcome, limits)) {
    result = std::move(*stopped);
  } else {
    result =
        has_answered(outcome, input) ? judged(input, outcome, rules) : blame_crash(input, limits, outcome);
  }
  result.cpu_seconds = outcome.own_cpu();
  result.memory_bytes = outcome.memory;
  if (result.verdict == Verdict::pass) return result;
  if (outcome.lacked_tmp && !outcome.was_stopped()) throw HostError(no_tmp_for("the program"));
  result.maze = clip(to_text(input), 120, 4000);
  result.output = printable(clip(outcome.output));
  result.errors = printable(clip(outcome.errors));
  if (result.fault == Fault::none && input.mazes.size() == 1) {
    Judgement unanswered;
    unanswered.shortest = judge_answer(input, "", rules).shortest;
    result.picture = picture_of(input, unanswered, rules.accept);
  }
  return result;
}

// A runtime is slow to fill its heap, and Python's calls take much memory. So a fault that in C++ meets one
// limit can here meet another first, and a run with more room shows where it was heading.
Outcome Program::with_true_cause(Outcome stopped, const Input& input, const Limits& limits) {
  constexpr int more_time = 5;
  Limits roomy = limits;
  roomy.time *= more_time;
  if (stopped.ending == Ending::out_of_time && stopped.memory > limits.memory / 2) {
    Outcome again = run(input, roomy);
    again.cpu = std::min(again.cpu, limits.time);
    if (again.thrown == Thrown::out_of_memory || again.thrown == Thrown::stack_overflow) return again;
    if (again.ending == Ending::out_of_memory) stopped = std::move(again);
  }
  const Bytes whole_stack = language_->start(files_, limits).limits.stack;
  if (stopped.ending == Ending::out_of_memory && limits.stack < limits.memory &&
      2 * whole_stack > limits.memory) {
    roomy.memory += whole_stack;
    Outcome again = run(input, roomy);
    again.cpu = std::min(again.cpu, limits.time);
    if (again.thrown == Thrown::stack_overflow) return again;
  }
  return stopped;
}

JudgedRun Program::blame_crash(const Input& input, const Limits& limits, const Outcome& crash) {
  if (language_ != nullptr ? crash.thrown == Thrown::out_of_memory : lacked_memory(input, limits, crash)) {
    return failure(Verdict::memory_limit,
                   formatted("the program asked for more memory than there is; its limit is {}",
                             size_text(limits.memory)));
  }
  if (reported_stack_overflow(crash)) {
    return failure(Verdict::crash, "the program crashed with a stack overflow: its recursion went too deep");
  }
  if (crash.thrown == Thrown::exception)
    return failure(Verdict::crash, "the program crashed with an exception that it did not catch");
  if (crash.ending == Ending::exited) {
    return failure(Verdict::crash, formatted("the program ended with exit status {}, and not 0", crash.code));
  }
  const auto is_too_large = [&](const auto& entry) { return static_memory(entry.second) > limits.memory; };
  if (crash.code == SIGSEGV && std::ranges::any_of(files_, is_too_large)) {
    return failure(Verdict::memory_limit,
                   formatted("the program's static data alone is more than its limit of {} of memory",
                             size_text(limits.memory)));
  }
  if (crash.code == SIGSEGV && overflowed_stack(input, limits, crash)) {
    return failure(
        Verdict::crash,
        formatted("the program crashed with a stack overflow (SIGSEGV): deep recursion or large local "
                  "variables used up its {} of stack",
                  size_text(limits.stack)));
  }
  return failure(Verdict::crash, "the program crashed with " + signal_in_words(crash.code));
}

// A failed allocation leaves no mark but what the program prints. So the program runs again, and this time
// the kernel or the JVM ends it at such an allocation, in a way that differs from the first ending.
bool Program::lacked_memory(const Input& input, const Limits& limits, const Outcome& crash) {
  constexpr int shell_status_of_a_signal = 128;
  const Outcome again = run_once(input, limits, true);
  if (again.was_stopped() || (again.ending == crash.ending && again.code == crash.code)) return false;
  if (again.ending == Ending::signalled) return again.code == SIGSYS;
  return again.code == shell_status_of_a_signal + SIGSYS || again.code == runtime_out_of_memory;
}

// More stack either cures an overflow or gets used up too, and changes nothing for any other bad access.
bool Program::overflowed_stack(const Input& input, const Limits& limits, const Outcome& crash) {
  Limits roomy = limits;
  const bool filled_stack = crash.memory >= limits.stack;
  roomy.stack = filled_stack ? 2 * limits.stack + 16 * MiB : limits.stack + limits.memory;
  try {
    const Outcome again = run(input, roomy);
    return again.ending != Ending::signalled || again.memory > crash.memory + limits.stack / 2;
  } catch (const HostError&) {
    return false;  // The host allows no larger stack. The verdict is the same either way.
  }
}

}  // namespace mazegrade
