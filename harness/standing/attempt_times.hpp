// What is known of when each of a student's attempts was handed in. Nothing is guessed.
#pragma once

#include "deadline/lateness.hpp"
#include "results/attempts.hpp"

namespace mazegrade {

struct TimedAttempt {
  const KeptAttempt* attempt = nullptr;
  std::optional<Instant> time{};
  std::optional<Lateness> lateness{};  // It may be known to be on time, though it has no time.

  bool is_late() const { return lateness ? lateness->is_late : attempt->hand_in.late; }

  // With no time, it is supposed to cost nothing.
  Lateness least_lateness() const { return lateness.value_or(Lateness()); }
};

// Whether it was first seen after one of `attempts` that is late.
bool follows_late_work(const KeptAttempt& attempt, const std::vector<KeptAttempt>& attempts,
                       const OwnDeadline& deadline);

// Applies --on-time if it `is_said` in this run. Said now or before, it holds for nothing that follows late
// work.
void bind_on_time(bool is_said, std::vector<KeptAttempt>& attempts, const OwnDeadline& deadline);

// In the order of their times as far as those are known, and otherwise as they came.
std::vector<TimedAttempt> timed_attempts(const std::vector<KeptAttempt>& attempts,
                                         const OwnDeadline& deadline);

}  // namespace mazegrade
