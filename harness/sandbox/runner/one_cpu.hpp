// Keeps the runner and a server on the CPU that the runner has, for as long as it lives. They take turns
// several times in a case, and waking another CPU for each turn takes longer than the case. Between cases the
// kernel is free to move the runner to a CPU that is less busy.
#pragma once

#include <sched.h>
#include <sys/syscall.h>

#include "sandbox/runner/filter.hpp"

namespace mazegrade {

class OneCpu {
 public:
  OneCpu(const Filter& filter, pid_t server) : filter_(filter) {
    sched_getaffinity(0, sizeof all_, &all_);
    cpu_set_t one{};
    CPU_SET(sched_getcpu(), &one);
    for (const pid_t process : {0, server}) keep_on(one, process);
  }
  OneCpu(const OneCpu&) = delete;
  OneCpu& operator=(const OneCpu&) = delete;
  ~OneCpu() { keep_on(all_, 0); }

 private:
  void keep_on(const cpu_set_t& cpus, pid_t process) const {
    filter_.call(SYS_sched_setaffinity, process, sizeof cpus, reinterpret_cast<long>(&cpus));
  }

  const Filter& filter_;
  cpu_set_t all_{};
};

}  // namespace mazegrade
