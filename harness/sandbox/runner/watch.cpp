#include "sandbox/runner/watch.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <chrono>

#include "sandbox/policy.hpp"
#include "sandbox/runner/census.hpp"
#include "sandbox/runner/cpu_meter.hpp"
#include "sandbox/runner/one_cpu.hpp"
#include "sandbox/runner/snapshot.hpp"
#include "sandbox/runner/spawn.hpp"
#include "sandbox/runner/supervisor.hpp"
#include "support/error.hpp"

namespace mazegrade {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int tick_milliseconds = 20;
constexpr Seconds tick_length = tick_milliseconds / 1000.0;
constexpr int ticks_between_disk_checks = 10;

constexpr std::uint64_t seed_of_a_snapshot = 0;

Seconds cpu_in(const rusage& usage) {
  const auto seconds = [](const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return std::max(0.0, seconds(usage.ru_utime) + seconds(usage.ru_stime));
}

Bytes size_of(int stream) {
  struct stat status {};
  fstat(stream, &status);
  return status.st_size;
}

class Watch {
 public:
  Watch(const RunnerContext& context, const Message<Request>& request)
      : context_(context),
        limits_(request.head.limits),
        is_build_(request.head.merge_errors),
        is_rewound_(request.head.server == ServerKind::rewound),
        seed_(request.head.seed),
        pipes_(request.head.server != ServerKind::none ? std::make_optional<ServerPipes>() : std::nullopt),
        group_(spawn(context, request, pipes_)),
        supervisor_(context.filter, context.writable, group_,
                    Chance(is_rewound_ ? seed_of_a_snapshot : seed_)) {}
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch() { end_all(); }

  Reply finish() {
    std::optional<Ending> stopped = wait_for_end();
    end_all();
    check_for_room(context_.writable.front());
    reply_.cpu = cpu_used(reply_.cpu, limits_.time);
    reply_.lacked_tmp = supervisor_.refused_tmp();
    const bool signalled = WIFSIGNALED(status_);
    reply_.code = signalled ? WTERMSIG(status_) : WEXITSTATUS(status_);
    if (!stopped && signalled) check_host_limits(limits_, reply_.code);
    // A build's limit is far more than it needs, so a tighter one explains no failure.
    if (!stopped && status_ != 0 && !is_build_) check_host_memory(limits_);
    if (!stopped && signalled && reply_.code == SIGXFSZ) stopped = Ending::too_much_output;
    if (!stopped) stopped = space_exceeded();
    reply_.ending = stopped.value_or(signalled ? Ending::signalled : Ending::exited);
    return reply_;
  }

  // Nothing if the server did not get through the case, or cannot take another.
  std::optional<Reply> serve_case() {
    if (ended_ || !pipes_) return std::nullopt;
    idle_ = 0;
    ticks_ = 0;
    const Seconds before = cpu_of_earlier_cases_;
    const std::optional<int> status = is_rewound_ ? run_from_snapshot() : leave_case_to_server();
    check_for_room(context_.writable.front());
    if (!status || space_exceeded()) return std::nullopt;
    return Reply{.code = *status,
                 .cpu = cpu_of_earlier_cases_ - before,
                 .memory = reply_.memory,
                 .lacked_tmp = supervisor_.refused_tmp(),
                 .has_server = true};
  }

  // The limits bind a server between cases too, and what it uses then counts for the next one.
  void await_next_case() {
    for (pollfd channel{context_.channel, POLLIN, 0}; poll(&channel, 1, tick_milliseconds) <= 0;) {
      idle_ = 0;
      ticks_ %= ticks_between_disk_checks;
      if (!ended_ && tick()) end_all();
    }
    const auto request = receive_message<Request>(context_.channel);
    if (!request) throw HostError("the harness has gone");
    if (request->head.server == ServerKind::none)
      throw HostError("a sandbox that has a server was given another command");
    limits_.time = request->head.limits.time;
    seed_ = request->head.seed;
  }

 private:
  // Each of these two returns the case's exit status, and counts what it used.
  std::optional<int> leave_case_to_server() {
    pipes_->start_case();
    if (wait_for_end()) return std::nullopt;
    std::optional<int> status = pipes_->take_status();
    Census left = take_census(group_);
    if (!status) std::erase(left.processes, leader_);
    if (left.processes.size() != 1 || (status && left.processes.front() != leader_)) return std::nullopt;
    if (!status) {
      status = follow_fork(left.processes.front());
      left.cpu = 0;  // It was the parent's, which now counts as reaped.
    }
    reply_.memory = std::max({reply_.memory, left.memory, peak_memory_of(leader_)});
    const Seconds before = cpu_of_earlier_cases_;
    const Seconds charged = reply_.cpu + std::max(left.cpu, cpu_time_of(leader_));
    cpu_of_earlier_cases_ = std::max(before, cpu_used(charged, before + limits_.time));
    return status;
  }

  // The figures are the server's own. The ticks hold a case to its limits whatever it says.
  std::optional<int> run_from_snapshot() {
    if (!snapshot_) {
      if (wait_for_end() || !pipes_->take_case_end() || !supervisor_.has_set_canary()) return std::nullopt;
      snapshot_.emplace(leader_, Chance(seed_of_a_snapshot));
    }
    const OneCpu together(context_.filter, leader_);
    if (!snapshot_->restore(Chance(seed_))) return std::nullopt;
    pipes_->start_case();
    if (wait_for_end()) return std::nullopt;
    const std::optional<CaseEnd> end = pipes_->take_case_end();
    if (!end || !WIFEXITED(end->status) || supervisor_.tasks_started() != ++cases_rewound_ ||
        !snapshot_->has_same_layout())
      return std::nullopt;
    cpu_of_earlier_cases_ += cpu_in(end->usage);
    reply_.memory = std::max<Bytes>(reply_.memory, end->usage.ru_maxrss * KiB);
    return WEXITSTATUS(end->status);
  }

  // Makes `child` the leader in place of its parent, which has ended. Returns the parent's exit status.
  std::optional<int> follow_fork(pid_t child) {
    siginfo_t state{};
    const bool is_adopted = waitid(P_PID, child, &state, WEXITED | WNOHANG | WNOWAIT) == 0;
    if (!is_adopted || waitid(P_PID, leader_, &state, WEXITED | WNOHANG | WNOWAIT) < 0 || state.si_pid == 0)
      return std::nullopt;
    reap(leader_);
    leader_ = child;
    return WIFEXITED(status_) ? std::optional(WEXITSTATUS(status_)) : std::nullopt;
  }

  // Returns the limit that the run passed, or nothing once its leader has ended or told a status.
  std::optional<Ending> wait_for_end() {
    std::array<pollfd, 4> events{{{context_.child_ended.get(), POLLIN, 0},
                                  {context_.filter.questions.get(), POLLIN, 0},
                                  {context_.channel, POLLIN, 0},
                                  {pipes_ ? pipes_->statuses() : -1, POLLIN, 0}}};
    for (auto last_tick = Clock::now();;) {
      poll(events.data(), events.size(), tick_milliseconds);
      if (events[2].revents != 0) throw HostError("the harness has gone");
      if ((events[0].revents != 0 && leader_has_ended()) || events[3].revents != 0) return std::nullopt;
      if (events[1].revents != 0) supervisor_.answer_one();
      if (supervisor_.refused_a_task()) return Ending::too_many_processes;
      if (Clock::now() - last_tick < std::chrono::milliseconds(tick_milliseconds)) continue;
      if (const auto ending = tick()) return ending;
      last_tick = Clock::now();
    }
  }

  // Reaps orphans, but not the leader: while it is a zombie, its group's id cannot pass to a stranger.
  bool leader_has_ended() {
    signalfd_siginfo signal{};
    checked(read(context_.child_ended.get(), &signal, sizeof signal), "read a signal");
    for (;;) {
      siginfo_t ended{};
      waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
      if (ended.si_pid == 0 || ended.si_pid == leader_) return ended.si_pid == leader_;
      reap(ended.si_pid);
    }
  }

  // Time is counted in ticks, so none passes while the host is suspended or too busy to run us.
  std::optional<Ending> tick() {
    const Census census = take_census(group_);
    ++ticks_;
    if (!census.runnable) idle_ += census.on_disk ? tick_length / 10 : tick_length;
    reply_.memory = std::max(reply_.memory, census.memory);
    if (const auto ending = space_exceeded()) return ending;
    check_for_room(context_.writable.front());
    const Seconds most_cpu = cpu_of_earlier_cases_ + limits_.time * time_margin;
    if (cpu_used(reply_.cpu + census.cpu, most_cpu) > most_cpu) return Ending::out_of_time;
    if (idle_ > limits_.time + idle_margin) return Ending::idle;
    if (census.tasks >= max_tasks) return Ending::too_many_processes;
    if (ticks_ % ticks_between_disk_checks == 0 && is_overfull(context_.writable))
      return Ending::too_much_output;
    if (ticks_ * tick_length > most_slowdown * (limits_.time + idle_margin)) {
      throw HostError("this host is too busy: a program got under a fiftieth of a CPU\nhelp: lower --jobs");
    }
    return std::nullopt;
  }

  // A run that stays far below its limit is never held up for a measurement.
  Seconds cpu_used(Seconds charged, Seconds limit) {
    if (charges_for_waiting() && meter_.unmeasured(charged) > 0 &&
        (meter_.unmeasured(charged) > limit / 3 || meter_.used(charged) > limit)) {
      if (!ended_) context_.filter.call(SYS_kill, -group_, SIGSTOP);
      meter_.measure(charged);
      if (!ended_) context_.filter.call(SYS_kill, -group_, SIGCONT);
    }
    return meter_.used(charged);
  }

  std::optional<Ending> space_exceeded() const {
    if (std::max(size_of(STDOUT_FILENO), size_of(STDERR_FILENO)) > limits_.output)
      return Ending::too_much_output;
    if (reply_.memory > limits_.memory) return Ending::out_of_memory;
    return std::nullopt;
  }

  bool reap(pid_t which) {
    int status = 0;
    rusage usage{};
    const pid_t reaped = wait4(which, &status, __WALL, &usage);
    if (reaped == leader_) status_ = status;
    reply_.cpu += cpu_in(usage);
    reply_.memory = std::max<Bytes>(reply_.memory, usage.ru_maxrss * KiB);
    return reaped > 0;
  }

  // The filter keeps every process in the group, and orphans become our children.
  void end_all() {
    if (std::exchange(ended_, true)) return;
    context_.filter.call(SYS_kill, -group_, SIGKILL);
    while (reap(-group_)) {
    }
  }

  const RunnerContext& context_;
  Limits limits_;
  bool is_build_;
  bool is_rewound_;
  std::uint64_t seed_;
  std::optional<ServerPipes> pipes_;
  pid_t group_;
  pid_t leader_ = group_;
  Supervisor supervisor_;
  std::optional<Snapshot> snapshot_;
  int cases_rewound_ = 0;
  CpuMeter meter_;
  Reply reply_;
  int status_ = 0;
  int ticks_ = 0;
  Seconds idle_ = 0;
  Seconds cpu_of_earlier_cases_ = 0;
  bool ended_ = false;
};

}  // namespace

Reply run_and_watch(const RunnerContext& context, const Message<Request>& request) {
  Watch watch(context, request);
  if (request.head.server == ServerKind::none) return watch.finish();
  while (const auto reply = watch.serve_case()) {
    send_message(context.channel, *reply);
    watch.await_next_case();
  }
  return {};
}

}  // namespace mazegrade
