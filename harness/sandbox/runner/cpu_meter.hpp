// Linux charges a process for the time that it ran. gVisor charges it a whole tick of 10 ms whenever it is
// ready to run, whether or not it has a CPU. There the runner now and then takes the command's place, sees
// what share of the time charged it really gets, and counts that share of the command's.
#pragma once

#include <ctime>

#include "support/units.hpp"

namespace mazegrade {

Seconds time_on(clockid_t clock);

// Whether this kernel charges by the tick.
bool charges_for_waiting();

class CpuMeter {
 public:
  // Both take all that the kernel has charged so far. What has not been measured counts in full.
  Seconds used(Seconds charged) const { return used_ + unmeasured(charged); }
  Seconds unmeasured(Seconds charged) const { return charged - measured_; }

  // Keeps a CPU busy for a moment, while which the command must not run.
  void measure(Seconds charged);

 private:
  Seconds measured_ = 0;
  Seconds used_ = 0;
};

}  // namespace mazegrade
