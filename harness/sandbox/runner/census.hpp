// What a running command uses at this moment.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "support/units.hpp"

namespace mazegrade {

struct Census {
  std::vector<pid_t> processes{};
  int tasks = 0;
  Seconds cpu = 0;  // With that of the children which the processes have waited for.
  Bytes memory = 0;
  bool runnable = false;  // Some thread is on a CPU or waits for one.
  bool on_disk = false;   // Some thread waits for a disk.
};

Census take_census(pid_t process_group);

// What a live process has used so far: its own CPU time, finer than a census has it, and its peak of memory.
// Zero where the kernel does not tell.
Seconds cpu_time_of(pid_t process);
Bytes peak_memory_of(pid_t process);

// Whether these folders hold more than policy.hpp allows.
bool is_overfull(const std::vector<std::string>& folders);

// Throws HostError if the disk that holds `folder` has next to no room for data or for files.
void check_for_room(const std::string& folder);

}  // namespace mazegrade
