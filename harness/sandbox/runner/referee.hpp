// Answers the system calls that a filter cannot decide, since it sees no paths and cannot count.
#pragma once

#include <linux/seccomp.h>

#include <string>
#include <vector>

#include "sandbox/runner/filter.hpp"

namespace mazegrade {

class Referee {
 public:
  Referee(const Filter& filter, const std::vector<std::string>& writable, pid_t process_group)
      : filter_(filter), writable_(writable), process_group_(process_group) {}

  // Call when the filter's `questions` is readable.
  void answer_one();

  bool refused_a_task() const { return refused_a_task_; }
  bool refused_tmp() const { return refused_tmp_; }

 private:
  // Each returns zero, an errno, `go_on` to leave the call to the kernel, or `answered`.
  int decide(const seccomp_notif& question);
  int decide_new_task();
  int decide_signal(pid_t target) const;
  int keep_calls_restarting(const seccomp_notif& question) const;
  int change_attributes(const seccomp_notif& question) const;
  int decide_new_file(const seccomp_notif& question, __u64 path_address, __u64 flags = 0);
  int give_unnamed_file(const seccomp_notif& question, __u64 flags) const;

  static bool copy_memory(long call, pid_t process, __u64 address, void* local, std::size_t size);
  static Descriptor open_target(pid_t process, int folder, __u64 path_address, int flags);

  const Filter& filter_;
  const std::vector<std::string>& writable_;
  pid_t process_group_;
  int tasks_at_most_ = 1;
  bool refused_a_task_ = false;
  bool refused_tmp_ = false;
};

}  // namespace mazegrade
