#include "sandbox/runner/filter.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <csignal>
#include <memory>

#include "support/error.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// These touch only the caller, its children, or files that the containment decides on.
constexpr std::string_view harmless =
    // Open files.
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close close_range dup "
    "dup2 dup3 pipe pipe2 splice tee sendfile copy_file_range fadvise64 readahead fsync fdatasync ftruncate "
    "flock "
    // Names of files.
    "stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat "
    "getdents getdents64 getcwd chdir fchdir umask rmdir unlink unlinkat rename renameat renameat2 link "
    "linkat symlink symlinkat "
    // Memory, processes and threads.
    "mmap munmap mremap mprotect madvise msync mincore membarrier execve exit exit_group wait4 waitid "
    "arch_prctl set_tid_address set_robust_list rseq futex restart_syscall "
    // Signals, clocks and waiting.
    "rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait rt_sigpending sigaltstack signalfd4 pause "
    "alarm setitimer getitimer timer_create timer_settime timer_gettime timer_delete timerfd_create "
    "timerfd_settime timerfd_gettime poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl "
    "epoll_wait epoll_pwait eventfd2 nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time "
    "times "
    // What a process is, and what it may use.
    "getrusage getrlimit setrlimit getpid getppid gettid getpgid getpgrp getsid getuid geteuid getgid "
    "getegid getresuid getresgid getgroups setuid setgid setreuid setregid setresuid setresgid getpriority "
    "getcpu uname sysinfo personality sched_yield sched_getaffinity sched_getparam sched_getscheduler "
    "sched_get_priority_min sched_get_priority_max recvfrom";

// These succeed and do nothing. As root, cp -p and tar give up if they cannot set an owner.
constexpr std::string_view ignored = "chown fchown lchown fchownat setsid setpriority sync syncfs";

// A sandbox seems to be on a file system without these, which every tool is ready for.
constexpr std::string_view unsupported =
    "getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr setxattr lsetxattr fsetxattr removexattr "
    "lremovexattr fremovexattr fallocate";

// Landlock ABI 2 does not govern these; the other kinds of containment do.
constexpr std::string_view signalling = "kill tgkill tkill";
constexpr std::string_view changing_attributes = "chmod fchmod fchmodat utimensat truncate";

constexpr scmp_datum_t escaping_clone = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC |
                                        CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_PARENT;

scmp_arg_cmp is(unsigned argument, scmp_datum_t value) { return {argument, SCMP_CMP_EQ, value, 0}; }
scmp_arg_cmp is_not(unsigned argument, scmp_datum_t value) { return {argument, SCMP_CMP_NE, value, 0}; }
scmp_arg_cmp has(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

class RuleSet {
 public:
  // What is not listed seems not to exist, which libraries expect of older kernels and work around.
  RuleSet() : context_(seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release) {
    seccomp_attr_set(context_.get(), SCMP_FLTATR_API_SYSRAWRC, 1);
  }

  void add(std::uint32_t action, std::string_view calls,
           std::initializer_list<scmp_arg_cmp> conditions = {}) {
    for (const std::string_view name : split(calls, ' ')) {
      const int call = seccomp_syscall_resolve_name(std::string(name).c_str());
      if (call < 0) continue;  // This architecture has no such call.
      const int error =
          seccomp_rule_add_array(context_.get(), action, call, conditions.size(), conditions.begin());
      if (error_ == 0) error_ = error;
    }
  }

  void allow(std::string_view calls, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    add(SCMP_ACT_ALLOW, calls, conditions);
  }

  // Like a system call, returns -1 and sets errno.
  int load() {
    errno = -(error_ != 0 ? error_ : seccomp_load(context_.get()));
    return errno == 0 ? 0 : -1;
  }

  int questions() const { return seccomp_notify_fd(context_.get()); }

 private:
  std::unique_ptr<void, void (*)(void*)> context_;
  int error_ = 0;
};

// Under Landlock, the supervisor sees each new file, in case it is meant for /tmp.
void add_opening(RuleSet& rules, std::uint32_t creating) {
  constexpr scmp_datum_t unnamed = O_TMPFILE & ~O_DIRECTORY;
  rules.add(creating, "creat mkdir mkdirat");
  for (const auto& [call, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    for (const scmp_datum_t kind : {scmp_datum_t{0}, scmp_datum_t{O_CREAT}, unnamed}) {
      const std::uint32_t action = kind == 0 ? SCMP_ACT_ALLOW : creating;
      constexpr scmp_datum_t mask = O_CREAT | unnamed | O_TRUNC;
      // O_TRUNC without write access would empty a file that Landlock ABI 2 only lets us read.
      rules.add(action, call, {has(flags, mask, kind)});
      rules.add(action, call, {has(flags, mask | O_ACCMODE, kind | O_TRUNC | O_WRONLY)});
      rules.add(action, call, {has(flags, mask | O_ACCMODE, kind | O_TRUNC | O_RDWR)});
    }
  }
}

RuleSet common_rules(std::uint64_t pass) {
  RuleSet rules;
  rules.allow(harmless);
  rules.add(SCMP_ACT_ERRNO(0), ignored);
  rules.add(SCMP_ACT_ERRNO(EOPNOTSUPP), unsupported);
  // Not F_SETOWN, which would signal another process.
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK,
                            F_SETLKW, F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW, F_GETPIPE_SZ}) {
    rules.allow("fcntl", {is(1, command)});
  }
  for (const int command : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX})
    rules.allow("ioctl", {is(1, command)});
  for (const int command : {PR_SET_NAME, PR_GET_NAME}) rules.allow("prctl", {is(0, command)});
  rules.allow("mknodat", {has(2, S_IFMT, S_IFIFO)});  // For make's job server.
  rules.allow("mknodat", {has(2, S_IFMT, S_IFREG)});
  rules.allow("mknod", {has(1, S_IFMT, S_IFIFO)});
  rules.allow("prlimit64", {is(0, 0)});
  rules.allow("socketpair", {is(0, AF_UNIX)});  // For the JVM. With no connect or sendto it is only a pipe.
  rules.add(SCMP_ACT_ERRNO(EACCES), "socket");
  rules.add(SCMP_ACT_ERRNO(0), "setpgid", {is_not(5, pass)});  // Ninja starts nothing otherwise.
  rules.add(SCMP_ACT_ERRNO(0), "sched_setaffinity", {is_not(5, pass)});
  rules.allow("setpgid sched_setaffinity prctl ioctl", {is(5, pass)});
  rules.allow("sendto", {is(4, 0)});
  rules.allow("clone", {is(2, pass)});
  return rules;
}

RuleSet rules_without_supervisor(std::uint64_t pass) {
  RuleSet rules = common_rules(pass);
  for (const auto calls : {signalling, changing_attributes}) rules.allow(calls);
  add_opening(rules, SCMP_ACT_ALLOW);
  rules.allow("fork vfork rt_sigaction brk getrandom");
  rules.allow("clone", {has(0, escaping_clone, 0)});
  return rules;
}

RuleSet rules_with_supervisor(std::uint64_t pass, ContainmentKind kind) {
  RuleSet rules = common_rules(pass);
  add_opening(rules, kind == ContainmentKind::landlock ? SCMP_ACT_NOTIFY : SCMP_ACT_ALLOW);
  // These have no spare argument for the pass. The containment keeps them within the sandbox, and from the
  // runner.
  rules.allow("process_vm_readv process_vm_writev");
  rules.add(SCMP_ACT_NOTIFY, "fork vfork");
  rules.add(SCMP_ACT_NOTIFY, "clone", {has(0, escaping_clone, 0), is_not(2, pass)});
  // For the Chance: a program's first call is brk(0), and malloc asks for one random word.
  rules.add(SCMP_ACT_NOTIFY, "brk", {is(0, 0)});
  rules.allow("brk", {is_not(0, 0)});
  rules.add(SCMP_ACT_NOTIFY, "getrandom", {is(1, sizeof(std::uint64_t))});
  rules.allow("getrandom", {is_not(1, sizeof(std::uint64_t))});
  rules.add(SCMP_ACT_NOTIFY, "rt_sigaction", {is(0, SIGCHLD)});
  rules.allow("rt_sigaction", {is_not(0, SIGCHLD)});
  for (const auto calls : {signalling, changing_attributes}) {
    if (kind == ContainmentKind::landlock) {
      rules.add(SCMP_ACT_NOTIFY, calls, {is_not(5, pass)});
      rules.allow(calls, {is(5, pass)});
    } else {
      rules.allow(calls);
    }
  }
  return rules;
}

}  // namespace

Filter install_filter(ContainmentKind kind) {
  Filter filter;
  if (kind == ContainmentKind::none) return filter;
  checked(getentropy(&filter.pass, sizeof filter.pass), "get a random number");
  if (kind != ContainmentKind::user_id) {
    RuleSet rules = rules_with_supervisor(filter.pass, kind);
    const int status = rules.load();
    if (kind == ContainmentKind::landlock) checked(status, "use seccomp notifications");
    if (status == 0) {
      filter.questions = Descriptor(rules.questions());
      return filter;
    }
  }
  checked(rules_without_supervisor(filter.pass).load(), "use seccomp");
  return filter;
}

}  // namespace mazegrade
