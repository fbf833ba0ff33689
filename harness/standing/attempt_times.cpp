#include "standing/attempt_times.hpp"

#include <algorithm>

namespace mazegrade {
namespace {

// As KeptAttempt::given, while a row may be this attempt's or another's.
constexpr std::string_view unclear_time = "unclear";
// Before a KeptAttempt::given whose row has been changed for a newer attempt.
constexpr std::string_view handed_on = "was ";

constexpr const char* too_many_times =
    "the adjustments have more times than there are attempts that lack one";
constexpr const char* times_out_of_order =
    "the times given do not follow the order in which the attempts were first graded; give a row for each "
    "attempt, the earliest first, or if a newer download was graded before an older, use a new --out";

using GivenTimes = std::vector<std::string>;
using AttemptsByAge = std::vector<KeptAttempt*>;

bool needs_time(const KeptAttempt& attempt) {
  return !attempt.hand_in.time && attempt.listed.empty() && !attempt.hand_in.on_time;
}

std::string time_given(const KeptAttempt& attempt) {
  return attempt.given.substr(attempt.given.starts_with(handed_on) ? handed_on.size() : 0);
}

TimedAttempt with_time(const KeptAttempt& attempt, const OwnDeadline& deadline) {
  if (attempt.given == unclear_time) return {&attempt};
  if (time_given(attempt) == on_time_words) return {&attempt, {}, Lateness()};
  std::optional<Timestamp> time = read_timestamp(time_given(attempt));
  if (!time) time = attempt.hand_in.time;
  if (!time) time = read_timestamp(attempt.listed);
  if (!time) return {&attempt, {}, attempt.hand_in.on_time ? std::optional(Lateness()) : std::nullopt};
  const Instant instant = deadline.zone().instant_of(*time, attempt.hand_in.clock);
  return {&attempt, instant, deadline.lateness_of(instant)};
}

bool is_late(const TimedAttempt& one) {
  return one.lateness ? one.lateness->is_late : one.attempt->hand_in.late;
}

bool is_known_earlier(const TimedAttempt& one, const TimedAttempt& other) {
  if (one.time && other.time) return one.time < other.time;
  return one.lateness && !one.lateness->is_late && is_late(other);
}

// "on time" has none, and so comes before any other.
std::optional<Instant> moment_given(const std::string& time, const OwnDeadline& deadline) {
  const std::optional<Timestamp> read = read_timestamp(time);
  return read ? std::optional(deadline.zone().instant_of(*read)) : std::nullopt;
}

// By what the downloads say, and otherwise as they were first graded. No row changes it.
AttemptsByAge oldest_first(std::vector<KeptAttempt>& attempts, const OwnDeadline& deadline) {
  std::vector<KeptAttempt> bare = attempts;
  for (KeptAttempt& attempt : bare) attempt.given.clear();
  AttemptsByAge by_age;
  for (const TimedAttempt& one : timed_attempts(bare, deadline))
    by_age.push_back(&attempts[static_cast<std::size_t>(one.attempt - bare.data())]);
  return by_age;
}

bool awaits_row(const KeptAttempt* one) {
  return one->given == unclear_time || (one->given.empty() && needs_time(*one));
}

bool is_made_late(const KeptAttempt& attempt, const OwnDeadline& deadline) {
  return attempt.hand_in.on_time && moment_given(time_given(attempt), deadline) > deadline.class_due();
}

// The rows go to the attempts in order of time. `as_written` are the same, in the order of the files.
std::string bind_one_each(const GivenTimes& times, const GivenTimes& as_written, const AttemptsByAge& by_age,
                          const OwnDeadline& deadline) {
  // An earlier time below the row that an attempt has may be that of an old download, graded afterwards.
  for (std::size_t place = 0; place < by_age.size() && times.size() == by_age.size(); ++place) {
    const KeptAttempt& one = *by_age[place];
    if (!one.hand_in.on_time && one.given == as_written[place] && one.given != times[place])
      return times_out_of_order;
  }
  for (std::size_t place = 0; place < by_age.size(); ++place) by_age[place]->given = times[place];
  const bool is_one_to_come =
      by_age.back()->hand_in.late &&
      std::ranges::any_of(by_age, [&](const KeptAttempt* one) { return is_made_late(*one, deadline); });
  return times.size() > by_age.size() || is_one_to_come ? too_many_times : "";
}

// A late time for work that was on time may have been meant for newer work, which had yet to come. Canvas's
// mark on that work settles it.
void free_early_times(const GivenTimes& times, const AttemptsByAge& by_age, const OwnDeadline& deadline) {
  for (KeptAttempt* one : by_age) {
    if (!is_made_late(*one, deadline)) continue;
    if (by_age.back()->hand_in.late)
      one->given.clear();
    else if (awaits_row(by_age.back()) && std::ranges::count(times, one->given) > 0)
      one->given = unclear_time;
  }
}

// Those of the `open` attempts that `count` new rows are for: the ones that await a row, then the newest of
// all, then those whose row has gone. If that makes another number, there is no telling.
AttemptsByAge takers_of(std::size_t count, const AttemptsByAge& open, const KeptAttempt* newest,
                        bool says_on_time) {
  AttemptsByAge takers;
  const auto add = [&](const auto& is_taker) {
    if (takers.size() >= count) return;
    for (KeptAttempt* one : open) {
      if (is_taker(one) && std::ranges::count(takers, one) == 0) takers.push_back(one);
    }
  };
  add([&](const KeptAttempt* one) {
    const bool is_covered =
        says_on_time && one->is_new && !one->hand_in.late && !one->hand_in.on_time && one != newest;
    return awaits_row(one) && !is_covered;
  });
  add(awaits_row);
  add([&](const KeptAttempt* one) { return one == newest; });
  add([](const KeptAttempt* one) { return !one->given.empty(); });
  return takers;
}

// With fewer rows than attempts, a row stays with the attempt that has it.
std::string bind_fewer(const GivenTimes& times, const AttemptsByAge& by_age, bool says_on_time,
                       const OwnDeadline& deadline) {
  free_early_times(times, by_age, deadline);
  GivenTimes fresh = times;
  AttemptsByAge open;
  for (KeptAttempt* one : AttemptsByAge(by_age.rbegin(), by_age.rend())) {
    if (const auto own = std::ranges::find(fresh, time_given(*one)); own != fresh.end())
      fresh.erase(own);
    else
      open.push_back(one);
  }
  const AttemptsByAge takers = takers_of(fresh.size(), open, by_age.back(), says_on_time);
  if (takers.size() != fresh.size()) {
    for (KeptAttempt* one : takers) one->given = unclear_time;
    return takers.size() < fresh.size()
               ? "it is unclear which attempts the times are for; give a row for each"
               : "";
  }
  auto time = times.begin();
  std::optional<Instant> latest;
  bool is_in_order = true;
  std::size_t newer_takers = takers.size();
  for (KeptAttempt* one : by_age) {
    const bool is_taker = std::ranges::count(takers, one) > 0;
    newer_takers -= is_taker ? 1 : 0;
    // A time outlasts its row only if the row was changed for a newer attempt, and while such a row is there.
    const bool stays = one->given.starts_with(handed_on) ? time != times.end() : newer_takers > 0;
    if (is_taker || std::ranges::count(open, one) == 0)
      one->given = *time++;
    else if (stays && !one->given.empty() && one->given != unclear_time)
      one->given = std::string(handed_on) + time_given(*one);
    else
      one->given.clear();
    const std::optional<Instant> moment = moment_given(time_given(*one), deadline);
    is_in_order = is_in_order && (!moment || moment >= latest);
    latest = std::max(latest, moment);
  }
  return is_in_order ? "" : times_out_of_order;
}

}  // namespace

std::string bind_given_times(const std::vector<Adjustment>& rows, bool says_on_time,
                             std::vector<KeptAttempt>& attempts, const OwnDeadline& deadline) {
  if (attempts.empty()) return "";
  GivenTimes as_written;
  for (const Adjustment& row : rows) {
    if (!row.submitted.empty()) as_written.push_back(row.submitted);
  }
  GivenTimes times = as_written;
  std::ranges::sort(times, {}, [&](const std::string& time) { return moment_given(time, deadline); });
  if (times.size() > attempts.size()) times.erase(std::unique(times.begin(), times.end()), times.end());
  const AttemptsByAge by_age = oldest_first(attempts, deadline);
  return times.size() < attempts.size() ? bind_fewer(times, by_age, says_on_time, deadline)
                                        : bind_one_each(times, as_written, by_age, deadline);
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
    if (is_said && attempt.is_new && !attempt.hand_in.late && attempt.given.empty())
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
