#include "sandbox/runner/spawn.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

#include "sandbox/command.hpp"
#include "sandbox/layout.hpp"
#include "sandbox/policy.hpp"
#include "sandbox/runner/allocation_trap.hpp"
#include "sandbox/runner/cpu_meter.hpp"
#include "support/error.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

struct ResourceLimit {
  int resource;
  rlim_t amount;
  int signal;  // What a program gets for passing it.
  const char* option;
};

std::array<ResourceLimit, 3> resource_limits(const Limits& limits) {
  // The watch stops a run sooner. The CPU limit is for a process that has outlived its runner.
  const Seconds cpu = (limits.time * time_margin + 2) * (charges_for_waiting() ? most_slowdown : 1);
  return {{{RLIMIT_STACK, limits.stack, SIGSEGV, "-s"},
           {RLIMIT_FSIZE, limits.output + 1, SIGXFSZ, "-f"},
           {RLIMIT_CPU, static_cast<rlim_t>(cpu), SIGKILL, "-t"}}};
}

rlim_t hard_limit(int resource) {
  rlimit current{};
  getrlimit(resource, &current);
  return current.rlim_max;
}

void set_limit(int resource, rlim_t amount) {
  const rlim_t allowed = std::min(amount, hard_limit(resource));
  const rlimit limit{allowed, allowed};
  setrlimit(resource, &limit);
}

struct ChildStart {
  const RunnerContext& context;
  const Request& request;
  const std::optional<ServerPipes>& pipes;
  char* const* arguments;
  int error = 0;
};

// Where no supervisor counts tasks, the kernel does, by user. Only under user_id is that user ours alone.
void limit_tasks(const RunnerContext& context) {
  struct sysinfo host {};
  if (context.setup.kind == ContainmentKind::user_id) {
    set_limit(RLIMIT_NPROC, max_tasks);
  } else if (!context.filter.questions && sysinfo(&host) == 0) {
    set_limit(RLIMIT_NPROC, host.procs + 16 * max_tasks);
  }
}

// Shares the runner's memory until it has called exec, so it must not allocate. It never returns to
// clear the marks that AddressSanitizer would leave on its stack.
[[gnu::no_sanitize_address]] int become_command(void* data) {
  ChildStart& start = *static_cast<ChildStart*>(data);
  const RunnerContext& context = start.context;
  sigset_t no_signals;
  sigemptyset(&no_signals);
  sigprocmask(SIG_SETMASK, &no_signals, nullptr);
  for (const ResourceLimit& limit : resource_limits(start.request.limits))
    set_limit(limit.resource, limit.amount);
  limit_tasks(context);
  const uid_t user = context.setup.user;
  const bool ready =
      context.filter.call(SYS_setpgid, 0, 0) == 0 &&
      (context.setup.kind != ContainmentKind::user_id || syscall(SYS_setresuid, user, user, user) == 0) &&
      context.filter.call(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL) == 0 &&
      (context.setup.kind == ContainmentKind::namespaces ||
       dup2(open("..", O_PATH | O_CLOEXEC), sandbox_descriptor) >= 0) &&
      (!start.pipes || start.pipes->hand_over()) &&
      (!start.request.trap_huge_allocations || trap_huge_allocations(context.filter)) &&
      (!start.request.merge_errors || dup2(STDOUT_FILENO, STDERR_FILENO) >= 0);
  if (ready) execvp(start.arguments[0], start.arguments);
  start.error = errno;
  return 127;
}

}  // namespace

pid_t spawn(const RunnerContext& context, const Message<Request>& request,
            const std::optional<ServerPipes>& pipes) {
  const std::vector<char*> arguments = pointers_to(request.lists.at(0));
  std::vector<char*> environment = pointers_to(request.lists.at(1));
  alignas(16) static std::array<char, 64 * KiB> stack;
  for (int tries = 1;; ++tries) {
    ChildStart start{context, request.head, pipes, arguments.data()};
    char** const own_environment = std::exchange(environ, environment.data());
    const pid_t child =
        clone(become_command, stack.end(), CLONE_VM | CLONE_VFORK | SIGCHLD, &start, context.filter.pass);
    environ = own_environment;
    checked(child, "start a process");
    if (start.error == 0) return child;
    if (start.error == ENOENT || start.error == EACCES || start.error == ENOEXEC || start.error == ELIBBAD) {
      write_descriptor(request.head.merge_errors ? STDOUT_FILENO : STDERR_FILENO, "an error",
                       formatted("cannot start {}: {}\n", arguments[0], std::strerror(start.error)));
      return child;
    }
    waitpid(child, nullptr, 0);
    // A file is busy while a child that the harness has just forked still has it open for writing.
    errno = start.error;
    if (errno != ETXTBSY || tries == 1000) checked(-1, formatted("start {}", arguments[0]));
    usleep(1000);
  }
}

void check_host_memory(const Limits& limits) {
  if (std::min(hard_limit(RLIMIT_AS), hard_limit(RLIMIT_DATA)) >= static_cast<rlim_t>(limits.memory)) return;
  throw HostError(
      "the program failed with less memory than the suite allows it\n"
      "help: start mazegrade where `ulimit -H -v` and `ulimit -H -d` are higher");
}

void check_host_limits(const Limits& limits, int signal) {
  for (const ResourceLimit& limit : resource_limits(limits)) {
    if (signal != limit.signal || limit.amount <= hard_limit(limit.resource)) continue;
    throw HostError(
        formatted("the program hit a limit of this shell's that is tighter than the suite's\n"
                  "help: start mazegrade where `ulimit -H {}` is higher",
                  limit.option));
  }
}

}  // namespace mazegrade
