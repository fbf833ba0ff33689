#include "standing/attempt_times.hpp"

#include <algorithm>

namespace mazegrade {
namespace {

bool needs_time(const KeptAttempt& attempt) {
  return !attempt.submitted && attempt.listed.empty() && !attempt.on_time;
}

TimedAttempt with_time(const KeptAttempt& attempt, const OwnDeadline& deadline) {
  if (attempt.given == on_time_words) return {&attempt, {}, Lateness()};
  std::optional<Timestamp> time = read_timestamp(attempt.given);
  if (!time) time = attempt.submitted;
  if (!time) time = read_timestamp(attempt.listed);
  if (!time) return {&attempt, {}, attempt.on_time ? std::optional(Lateness()) : std::nullopt};
  const Instant instant = deadline.zone().instant_of(*time, attempt.clock);
  return {&attempt, instant, deadline.lateness_of(instant)};
}

bool is_late(const TimedAttempt& one) { return one.lateness ? one.lateness->is_late : one.attempt->late; }

bool is_known_earlier(const TimedAttempt& one, const TimedAttempt& other) {
  if (one.time && other.time) return one.time < other.time;
  return one.lateness && !one.lateness->is_late && is_late(other);
}

// A late time that overruled the LMS was meant for the attempt with the late mark, which had yet to come.
void free_misplaced_times(std::vector<KeptAttempt>& attempts, const OwnDeadline& deadline) {
  const auto awaits_time = [](const KeptAttempt& one) {
    return one.late && needs_time(one) && one.given.empty();
  };
  if (std::ranges::none_of(attempts, awaits_time)) return;
  for (KeptAttempt& attempt : attempts) {
    if (attempt.on_time && with_time(attempt, deadline).time > deadline.class_due()) attempt.given.clear();
  }
}

}  // namespace

bool bind_given_times(const std::vector<Adjustment>& rows, std::vector<KeptAttempt>& attempts,
                      const OwnDeadline& deadline) {
  free_misplaced_times(attempts, deadline);
  std::vector<std::string> times;
  for (const Adjustment& row : rows) {
    if (!row.submitted.empty()) times.push_back(row.submitted);
  }
  const bool has_any = !times.empty();
  std::vector<KeptAttempt*> takers;
  for (KeptAttempt& attempt : attempts) {
    if (const auto own = std::ranges::find(times, attempt.given); own != times.end()) {
      times.erase(own);
      continue;
    }
    // A row that was changed for a newer attempt leaves the older one its time.
    if (!has_any) attempt.given.clear();
    const bool is_last_resort =
        &attempt == &attempts.back() &&
        std::ranges::none_of(takers, [](const KeptAttempt* one) { return needs_time(*one); });
    if (needs_time(attempt) || !attempt.given.empty() || is_last_resort) takers.push_back(&attempt);
  }
  for (; !times.empty() && !takers.empty(); times.pop_back(), takers.pop_back())
    takers.back()->given = times.back();
  return std::ranges::all_of(times, [&](const std::string& time) {
    return std::ranges::count(attempts, time, &KeptAttempt::given) > 0;
  });
}

bool follows_late_work(const KeptAttempt& attempt, const std::vector<KeptAttempt>& attempts,
                       const OwnDeadline& deadline) {
  return std::ranges::any_of(attempts, [&](const KeptAttempt& other) {
    return other.arrival < attempt.arrival && is_late(with_time(other, deadline));
  });
}

void bind_on_time(bool is_said, std::vector<KeptAttempt>& attempts, const OwnDeadline& deadline) {
  for (KeptAttempt& attempt : attempts) {
    if (attempt.layout == "Canvas") continue;  // Its mark says which it is.
    if (is_said && attempt.is_new && !attempt.late && attempt.given.empty()) attempt.on_time = true;
    if (attempt.on_time && follows_late_work(attempt, attempts, deadline)) attempt.on_time = false;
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
