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

bool is_known_earlier(const TimedAttempt& one, const TimedAttempt& other) {
  if (one.time && other.time) return one.time < other.time;
  const bool is_other_late = other.lateness ? other.lateness->is_late : other.attempt->late;
  return one.lateness && !one.lateness->is_late && is_other_late;
}

}  // namespace

bool bind_given_times(const std::vector<Adjustment>& rows, std::vector<KeptAttempt>& attempts) {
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
    if (!has_any || !needs_time(attempt)) attempt.given.clear();
    if (needs_time(attempt)) takers.push_back(&attempt);
  }
  if (takers.empty() && attempts.back().given.empty()) takers.push_back(&attempts.back());
  for (; !times.empty() && !takers.empty(); times.pop_back(), takers.pop_back())
    takers.back()->given = times.back();
  return std::ranges::all_of(times, [&](const std::string& time) {
    return std::ranges::count(attempts, time, &KeptAttempt::given) > 0;
  });
}

bool bind_listed_time(const Timestamp& time, std::vector<KeptAttempt>& attempts) {
  const std::string text = timestamp_text(time);
  if (std::ranges::count(attempts, text, &KeptAttempt::listed) > 0) return true;
  const auto newest = std::ranges::find(attempts.rbegin(), attempts.rend(), "Moodle", &KeptAttempt::layout);
  if (newest == attempts.rend()) return true;
  if (!newest->listed.empty() && newest->listed < text) return false;
  newest->listed = text;
  return true;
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
