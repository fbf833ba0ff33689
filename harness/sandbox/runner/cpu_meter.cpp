#include "sandbox/runner/cpu_meter.hpp"

namespace mazegrade {
namespace {

constexpr Seconds length_of_a_sample = 0.15;
constexpr Seconds shortest_wait = 200e-6;

// A loop that does nothing but read the clock sees it jump wherever it had no CPU.
double share_of_charge() {
  const Seconds charged_before = time_on(CLOCK_THREAD_CPUTIME_ID);
  const Seconds start = time_on(CLOCK_MONOTONIC);
  Seconds ran = 0;
  for (Seconds last = start; last - start < length_of_a_sample;) {
    const Seconds now = time_on(CLOCK_MONOTONIC);
    if (now - last < shortest_wait) ran += now - last;
    last = now;
  }
  const Seconds charged = time_on(CLOCK_THREAD_CPUTIME_ID) - charged_before;
  return charged > ran ? ran / charged : 1;
}

}  // namespace

Seconds time_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

bool charges_for_waiting() {
  static const bool by_the_tick = [] {
    timespec time{};
    // A clock that counts nanoseconds is not at a whole millisecond twice running.
    const auto is_round = [&] {
      return clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time) == 0 && time.tv_nsec % 1'000'000 == 0;
    };
    const bool first = is_round();
    return first && is_round();
  }();
  return by_the_tick;
}

void CpuMeter::measure(Seconds charged) {
  used_ += unmeasured(charged) * share_of_charge();
  measured_ = charged;
}

}  // namespace mazegrade
