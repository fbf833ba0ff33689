// Answers the system calls that a filter cannot decide, since it sees no paths and cannot count.
#pragma once

#include <linux/seccomp.h>

#include <string>
#include <vector>

#include "sandbox/runner/chance.hpp"
#include "sandbox/runner/filter.hpp"

namespace mazegrade {

class Supervisor {
 public:
  Supervisor(const Filter& filter, const std::vector<std::string>& writable, pid_t process_group,
             Chance chance)
      : filter_(filter), writable_(writable), process_group_(process_group), chance_(chance) {}

  // Call when the filter's `questions` is readable.
  void answer_one();

  int tasks_started() const { return tasks_started_; }
  bool has_set_canary() const { return has_set_canary_; }
  bool refused_a_task() const { return refused_a_task_; }
  bool refused_tmp() const { return refused_tmp_; }

 private:
  // Each returns zero, an errno, `go_on` to leave the call to the kernel, or `answered`.
  int decide(const seccomp_notif& question);
  int decide_new_task();
  int set_canary(pid_t process);
  int give_random_word(const seccomp_notif& question);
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
  Chance chance_;
  int tasks_started_ = 0;
  int tasks_at_most_ = 1;
  bool has_set_canary_ = false;
  bool refused_a_task_ = false;
  bool refused_tmp_ = false;
};

}  // namespace mazegrade
