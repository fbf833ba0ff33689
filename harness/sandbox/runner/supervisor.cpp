#include "sandbox/runner/supervisor.hpp"

#include <elf.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>

#include <algorithm>
#include <array>
#include <climits>
#include <csignal>

#include "sandbox/layout.hpp"
#include "sandbox/policy.hpp"
#include "sandbox/runner/census.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/format.hpp"
#include "support/scratch.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr int go_on = -1;
constexpr int answered = -2;

long address_of(const void* pointer) { return reinterpret_cast<long>(pointer); }

fs::path folder_of(pid_t process, int descriptor) {
  return descriptor == AT_FDCWD ? formatted("/proc/{}/cwd", process)
                                : formatted("/proc/{}/fd/{}", process, descriptor);
}

}  // namespace

void Supervisor::answer_one() {
  const int questions = filter_.questions.get();
  seccomp_notif question{};
  if (filter_.call(SYS_ioctl, questions, SECCOMP_IOCTL_NOTIF_RECV, address_of(&question)) < 0) return;
  const int decision = decide(question);
  if (decision == answered) return;
  seccomp_notif_resp answer{};
  answer.id = question.id;
  answer.error = decision == go_on ? 0 : -decision;
  if (question.data.nr == SYS_getrandom && decision == 0) answer.val = sizeof(std::uint64_t);
  answer.flags = decision == go_on ? SECCOMP_USER_NOTIF_FLAG_CONTINUE : 0;
  const long sent = filter_.call(SYS_ioctl, questions, SECCOMP_IOCTL_NOTIF_SEND, address_of(&answer));
  if (errno != ENOENT) checked(sent, "answer a system call");  // ENOENT: the caller has died.
}

int Supervisor::decide(const seccomp_notif& question) {
  const auto& arguments = question.data.args;
  const auto first = static_cast<pid_t>(arguments[0]);
  switch (question.data.nr) {
    case SYS_openat: return decide_new_file(question, arguments[1], arguments[2]);
    case SYS_mkdirat: return decide_new_file(question, arguments[1]);
#ifdef SYS_fork
    case SYS_open: return decide_new_file(question, arguments[0], arguments[1]);
    case SYS_creat:
    case SYS_mkdir: return decide_new_file(question, arguments[0]);
    case SYS_fork:
    case SYS_vfork:
#endif
    case SYS_clone: return decide_new_task();
    case SYS_brk: return set_canary(static_cast<pid_t>(question.pid));
    case SYS_getrandom: return give_random_word(question);
    case SYS_kill: return first == 0 || first == -process_group_ ? go_on : decide_signal(first);
    case SYS_tkill:
    case SYS_tgkill: return decide_signal(first);
    case SYS_rt_sigaction: return keep_calls_restarting(question);
    default: return change_attributes(question);
  }
}

int Supervisor::decide_new_task() {
  ++tasks_started_;
  if (tasks_at_most_ >= max_tasks) tasks_at_most_ = take_census(process_group_).tasks;
  refused_a_task_ |= ++tasks_at_most_ > max_tasks;
  return refused_a_task_ ? EAGAIN : go_on;
}

// The kernel has left random bytes for the C library, which has not read them yet. The second word hides
// pointers, so a snapshot could not be given another.
int Supervisor::set_canary(pid_t process) {
  std::array<Elf64_auxv_t, 64> facts{};
  const Descriptor file(open(formatted("/proc/{}/auxv", process).c_str(), O_RDONLY | O_CLOEXEC));
  if (read(file.get(), facts.data(), sizeof facts) < 0) return go_on;
  const auto* const place = std::ranges::find(facts, AT_RANDOM, &Elf64_auxv_t::a_type);
  std::array words{chance_.canary(), Chance(1).canary()};
  has_set_canary_ = place != facts.end() &&
                    copy_memory(SYS_process_vm_writev, process, place->a_un.a_val, &words, sizeof words);
  return go_on;
}

int Supervisor::give_random_word(const seccomp_notif& question) {
  if (static_cast<unsigned>(question.data.args[2]) != GRND_NONBLOCK) return go_on;
  std::uint64_t word = chance_.next();
  const auto process = static_cast<pid_t>(question.pid);
  return copy_memory(SYS_process_vm_writev, process, question.data.args[0], &word, sizeof word) ? 0 : go_on;
}

int Supervisor::decide_signal(pid_t target) const {
  if (target <= 0) return EPERM;
  const pid_t group = getpgid(target);
  if (group < 0) return ESRCH;
  return group == process_group_ ? go_on : EPERM;
}

// A signal interrupts a call that waits for our answer. Without this, a shell's fork would fail with EINTR
// whenever an earlier part of its pipeline ended at that moment.
int Supervisor::keep_calls_restarting(const seccomp_notif& question) const {
  const auto process = static_cast<pid_t>(question.pid);
  const __u64 flags_address = question.data.args[1] + sizeof(void*);
  unsigned long flags = 0;
  if (question.data.args[1] != 0 &&
      copy_memory(SYS_process_vm_readv, process, flags_address, &flags, sizeof flags)) {
    flags |= SA_RESTART;
    copy_memory(SYS_process_vm_writev, process, flags_address, &flags, sizeof flags);
  }
  return go_on;
}

// Landlock decides on the call itself, so nothing is lost if the path changes after we have read it.
int Supervisor::decide_new_file(const seccomp_notif& question, __u64 path_address, __u64 flags) {
  std::array<char, PATH_MAX + 1> text{};
  copy_memory(SYS_process_vm_readv, static_cast<pid_t>(question.pid), path_address, &text, PATH_MAX);
  std::error_code unknown;
  fs::path path = text.data();
  if (path.is_relative()) {
    const bool has_folder = question.data.nr == SYS_openat || question.data.nr == SYS_mkdirat;
    const int folder = has_folder ? static_cast<int>(question.data.args[0]) : AT_FDCWD;
    path = fs::read_symlink(folder_of(static_cast<pid_t>(question.pid), folder), unknown) / path;
  }
  path = (path / "").lexically_normal().parent_path();
  const auto is_tmp = [](const fs::path& folder) {
    return std::ranges::any_of(tmp_folders,
                               [&](const SandboxFolder& tmp) { return folder == tmp.mount_point; });
  };
  if ((flags & O_TMPFILE) == O_TMPFILE) return is_tmp(path) ? give_unnamed_file(question, flags) : go_on;
  // mkdir -p tries each folder on the way to a sandbox. Every JVM tries for a folder that it does not need.
  const std::string name = path.filename();
  refused_tmp_ |= is_tmp(path.parent_path()) && !is_within(writable_.front(), path) &&
                  !name.starts_with(scratch_prefix) && !name.starts_with("hsperfdata_");
  // A program that has changed its folder no longer finds these.
  refused_tmp_ |= is_among(path.parent_path().filename().native(), tmp_stand_ins) &&
                  !fs::exists(path.parent_path(), unknown);
  return go_on;
}

// tmpfile() takes no notice of TMPDIR. Its file has no name, so one in the sandbox serves as well.
int Supervisor::give_unnamed_file(const seccomp_notif& question, __u64 flags) const {
  const std::string name = formatted("{}/.unnamed-{}", writable_.back(), question.id);
  if (mknodat(AT_FDCWD, name.c_str(), S_IFREG | S_IRUSR | S_IWUSR, 0) < 0) return errno;
  const Descriptor file(open(name.c_str(), O_RDWR | O_NOFOLLOW | O_CLOEXEC | (flags & O_APPEND)));
  unlink(name.c_str());
  const seccomp_notif_addfd gift{.id = question.id,
                                 .flags = SECCOMP_ADDFD_FLAG_SEND,
                                 .srcfd = static_cast<__u32>(file.get()),
                                 .newfd = 0,
                                 .newfd_flags = static_cast<__u32>(flags & O_CLOEXEC)};
  const long sent =
      filter_.call(SYS_ioctl, filter_.questions.get(), SECCOMP_IOCTL_NOTIF_ADDFD, address_of(&gift));
  return sent < 0 ? errno : answered;
}

// We make the change ourselves, on a descriptor, so that nothing can be swapped after the check.
int Supervisor::change_attributes(const seccomp_notif& question) const {
  const auto process = static_cast<pid_t>(question.pid);
  const auto& arguments = question.data.args;
  const int call = question.data.nr;
  const bool starts_with_descriptor = call == SYS_fchmod || call == SYS_fchmodat || call == SYS_utimensat;
  const bool takes_link_itself = call == SYS_utimensat && (arguments[3] & AT_SYMLINK_NOFOLLOW) != 0;
  const Descriptor target = starts_with_descriptor ? open_target(process, static_cast<int>(arguments[0]),
                                                                 call == SYS_fchmod ? 0 : arguments[1],
                                                                 takes_link_itself ? O_NOFOLLOW : 0)
                                                   : open_target(process, AT_FDCWD, arguments[0], 0);
  if (!target) return errno;

  const std::string handle = formatted("/proc/self/fd/{}", target.get());
  std::error_code unknown;
  const fs::path place = fs::read_symlink(handle, unknown);
  if (std::ranges::none_of(writable_, [&](const std::string& own) { return is_within(place, own); }))
    return EPERM;

  const long path = address_of(handle.c_str());
  const auto value = static_cast<long>(arguments[call == SYS_fchmodat || call == SYS_utimensat ? 2 : 1]);
  std::array<timespec, 2> times{{{0, UTIME_NOW}, {0, UTIME_NOW}}};
  long result = 0;
  if (call == SYS_truncate) {
    result =
        value > static_cast<long>(max_disk) ? (errno = EFBIG, -1) : filter_.call(SYS_truncate, path, value);
  } else if (call == SYS_utimensat) {
    if (value != 0 && !copy_memory(SYS_process_vm_readv, process, value, &times, sizeof times)) return EFAULT;
    result = filter_.call(SYS_utimensat, AT_FDCWD, path, address_of(&times));
  } else {
    result = filter_.call(SYS_fchmodat, AT_FDCWD, path, value);
  }
  return result < 0 ? errno : 0;
}

bool Supervisor::copy_memory(long call, pid_t process, __u64 address, void* local, std::size_t size) {
  const iovec ours{local, size};
  const iovec theirs{reinterpret_cast<void*>(address), size};  // NOLINT(performance-no-int-to-ptr)
  return syscall(call, process, &ours, 1L, &theirs, 1L, 0L) > 0;
}

Descriptor Supervisor::open_target(pid_t process, int folder, __u64 path_address, int flags) {
  std::array<char, PATH_MAX + 1> text{};
  if (path_address != 0 && !copy_memory(SYS_process_vm_readv, process, path_address, &text, PATH_MAX)) {
    if (errno == EPERM || errno == ENOSYS)
      checked(-1, "read a child's memory (see kernel.yama.ptrace_scope)");
    return Descriptor();
  }
  const std::string_view path = text.data();
  constexpr std::string_view self = "/proc/self/";
  fs::path place = folder_of(process, folder);
  if (path.starts_with(self)) {
    place = formatted("/proc/{}/{}", process, path.substr(self.size()));
  } else if (!path.empty()) {
    place /= path;
  }
  return Descriptor(open(place.c_str(), O_PATH | O_CLOEXEC | (path.empty() ? 0 : flags)));
}

}  // namespace mazegrade
