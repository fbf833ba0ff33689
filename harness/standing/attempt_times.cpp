#include "standing/attempt_times.hpp"

#include <algorithm>

#include "gradebook/adjustments.hpp"

namespace mazegrade {
namespace {

// The adjustments overrule the download, and that overrules Moodle's worksheet.
TimedAttempt with_time(const KeptAttempt& attempt, const OwnDeadline& deadline) {
  if (attempt.given.source == GivenTime::Source::ambiguous) return {&attempt};
  if (attempt.given.text == on_time_words) return {&attempt, {}, Lateness()};
  std::optional<Timestamp> time = read_timestamp(attempt.given.text);
  if (!time) time = attempt.hand_in.time;
  if (!time) time = read_timestamp(attempt.listed);
  if (!time) return {&attempt, {}, attempt.hand_in.on_time ? std::optional(Lateness()) : std::nullopt};
  const Instant instant = deadline.zone().instant_of(*time, attempt.hand_in.clock);
  return {&attempt, instant, deadline.lateness_of(instant)};
}

bool is_known_earlier(const TimedAttempt& one, const TimedAttempt& other) {
  if (one.time && other.time) return one.time < other.time;
  return one.lateness && !one.is_late() && other.is_late();
}

}  // namespace

bool follows_late_work(const KeptAttempt& attempt, const std::vector<KeptAttempt>& attempts,
                       const OwnDeadline& deadline) {
  return std::ranges::any_of(attempts, [&](const KeptAttempt& other) {
    return other.seen_order < attempt.seen_order && with_time(other, deadline).is_late();
  });
}

void bind_on_time(bool is_said, std::vector<KeptAttempt>& attempts, const OwnDeadline& deadline) {
  for (KeptAttempt& attempt : attempts) {
    if (attempt.layout == "Canvas") continue;  // Its mark says which it is.
    if (is_said && attempt.is_new && !attempt.hand_in.late && attempt.given.source == GivenTime::Source::none)
      attempt.hand_in.on_time = true;
    if (attempt.hand_in.on_time && follows_late_work(attempt, attempts, deadline))
      attempt.hand_in.on_time = false;
  }
}

std::vector<TimedAttempt> timed_attempts(const std::vector<KeptAttempt>& attempts,
                                         const OwnDeadline& deadline) {
  std::vector<TimedAttempt> timed;
  for (const KeptAttempt& attempt : attempts) {
    const TimedAttempt next = with_time(attempt, deadline);
    timed.insert(
        std::ranges::find_if(timed, [&](const TimedAttempt& one) { return is_known_earlier(next, one); }),
        next);
  }
  return timed;
}

}  // namespace mazegrade
