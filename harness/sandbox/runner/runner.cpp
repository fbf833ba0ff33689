#include "sandbox/runner/runner.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <csignal>

#include "sandbox/runner/contain.hpp"
#include "sandbox/runner/watch.hpp"
#include "support/error.hpp"

// The linker puts these around the program's code.
extern "C" char __executable_start[], etext[];

namespace mazegrade {
namespace {

// Nothing about how the harness was started may reach a submission or change a verdict.
void shed_inheritance(int channel) {
  prctl(PR_SET_NAME, runner_name);
  setsid();
  umask(022);
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  std::vector<int> open_descriptors;
  for (const auto& entry : fs::directory_iterator("/proc/self/fd")) {
    open_descriptors.push_back(std::stoi(entry.path().filename()));
  }
  for (const int descriptor : open_descriptors) {
    if (descriptor > STDERR_FILENO && descriptor != channel) close(descriptor);
  }
  fcntl(channel, F_SETFD, FD_CLOEXEC);
  for (const auto& [resource, most] : {std::pair<int, rlim_t>{RLIMIT_CORE, 0},
                                       {RLIMIT_NOFILE, 1024},
                                       {RLIMIT_AS, RLIM_INFINITY},
                                       {RLIMIT_DATA, RLIM_INFINITY}}) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, most);
    setrlimit(resource, &limit);
  }
  // Where the host allows it, a memory bug then shows in the same way each time.
  personality(ADDR_NO_RANDOMIZE);
}

void drop_capabilities() {
  // Root would be offered these again at each exec, and the kernel then makes addresses random again.
  for (long capability = 0; prctl(PR_CAPBSET_DROP, capability, 0L, 0L, 0L) == 0;) ++capability;
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> none{};
  checked(syscall(SYS_capset, &header, none.data()), "drop capabilities");
}

void contain_self(const Message<Setup>& setup) {
  const Reach reach{.sandbox = setup.lists.at(0).at(0), .readable = setup.lists.at(1)};
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L), "give up new privileges");
  switch (setup.head.kind) {
    case ContainmentKind::namespaces: enter_namespaces(reach); break;
    case ContainmentKind::landlock: enter_landlock(reach); break;
    case ContainmentKind::user_id: act_as_user(setup.head.user, setup.lists.at(2)); return;
    case ContainmentKind::none: return;
  }
  drop_capabilities();
}

// The kernel counts the runner's own peak size towards each command's, so code that has run is let go.
void release_code_pages() { madvise(__executable_start, etext - __executable_start, MADV_DONTNEED); }

RunnerContext set_up(int channel, const Message<Setup>& setup) {
  shed_inheritance(channel);
  release_code_pages();
  contain_self(setup);
  release_code_pages();
  checked(prctl(PR_SET_DUMPABLE, 0L), "close the runner's memory");
  // Older gVisor lacks this. Orphans are still killed there, with their group, but not waited for.
  prctl(PR_SET_CHILD_SUBREAPER, 1L);
  Words writable;
  for (const SandboxFolder& folder : writable_folders) {
    writable.push_back(setup.head.kind == ContainmentKind::namespaces
                           ? folder.mount_point
                           : setup.lists.at(0).at(0) + '/' + folder.name);
  }
  checked(chdir(writable.front().c_str()), "enter " + writable.front());
  sigset_t child_signal;
  sigemptyset(&child_signal);
  sigaddset(&child_signal, SIGCHLD);
  sigprocmask(SIG_SETMASK, &child_signal, nullptr);
  Descriptor child_ended(checked(signalfd(-1, &child_signal, SFD_CLOEXEC), "watch for children"));
  return {channel, setup.head, writable, std::move(child_ended), install_filter(setup.head.kind)};
}

// Replies with what `work` returns, or with how it failed.
template <class Work>
void reply_to(int channel, const Work& work) {
  try {
    send_message(channel, work());
  } catch (const std::exception& error) {
    send_message(channel, Reply{}, {{error.what()}});
  }
}

void serve(int channel) {
  const auto setup = receive_message<Setup>(channel);
  if (!setup) return;
  std::optional<RunnerContext> context;
  reply_to(channel, [&] {
    context = set_up(channel, *setup);
    return Reply{};
  });
  if (!context) return;
  release_code_pages();
  while (const auto request = receive_message<Request>(channel)) {
    reply_to(channel, [&] { return run_and_watch(*context, *request); });
  }
}

}  // namespace

void serve_if_runner(int count, char** arguments) {
  if (count != 2 || std::string_view(arguments[0]) != runner_name) return;
  // abort() sends a signal, and would wait for ever for our own supervisor to allow it.
  std::set_terminate([] { _exit(1); });
  serve(std::stoi(arguments[1]));
  _exit(0);
}

}  // namespace mazegrade
