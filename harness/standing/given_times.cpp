#include "standing/given_times.hpp"

#include <algorithm>

#include "standing/attempt_times.hpp"

namespace mazegrade {
namespace {

constexpr const char* too_many_times =
    "the adjustments have more times than there are attempts that lack one";
constexpr const char* times_for_no_attempt =
    "it is unclear which attempts the times are for; give a row for each";
constexpr const char* times_out_of_order =
    "the times given do not follow the order in which the attempts were first graded; give a row for each "
    "attempt, the earliest first, or if a newer download was graded before an older, use a new --out";

class TimeBinder {
 public:
  TimeBinder(const std::vector<Adjustment>& rows, std::vector<KeptAttempt>& attempts,
             const OwnDeadline& deadline)
      : deadline_(deadline), attempts_(oldest_first(attempts)) {
    for (const Adjustment& row : rows) {
      if (!row.submitted.empty()) as_written_.push_back(row.submitted);
    }
    times_ = as_written_;
    std::ranges::sort(times_, {}, [&](const std::string& time) { return instant_of(time); });
    if (times_.size() > attempts_.size())
      times_.erase(std::unique(times_.begin(), times_.end()), times_.end());
  }

  std::string bind(bool says_on_time) {
    return times_.size() < attempts_.size() ? bind_fewer(says_on_time) : bind_one_each();
  }

 private:
  using Source = GivenTime::Source;
  using List = std::vector<KeptAttempt*>;

  static bool has(const List& list, const KeptAttempt* one) { return std::ranges::count(list, one) > 0; }

  static bool awaits_row(const KeptAttempt* one) {
    const bool is_untimed = !one->hand_in.time && one->listed.empty() && !one->hand_in.on_time;
    return one->given.source == Source::ambiguous || (one->given.source == Source::none && is_untimed);
  }

  // "on time" has none, and so comes before any other.
  std::optional<Instant> instant_of(const std::string& time) const {
    const std::optional<Timestamp> read = read_timestamp(time);
    return read ? std::optional(deadline_.zone().instant_of(*read)) : std::nullopt;
  }

  // It was on time until a row said otherwise.
  bool is_made_late(const KeptAttempt* one) const {
    return one->hand_in.on_time && instant_of(one->given.text) > deadline_.class_due();
  }

  // By what the downloads say, and otherwise as they were first graded. No row changes it.
  List oldest_first(std::vector<KeptAttempt>& attempts) const {
    std::vector<KeptAttempt> bare = attempts;
    for (KeptAttempt& attempt : bare) attempt.given = {};
    List by_age;
    for (const TimedAttempt& one : timed_attempts(bare, deadline_))
      by_age.push_back(&attempts[static_cast<std::size_t>(one.attempt - bare.data())]);
    return by_age;
  }

  // The earliest time goes to the oldest attempt, and so on.
  std::string bind_one_each() {
    // An earlier time below the row that an attempt has may be that of an old download, graded afterwards.
    for (std::size_t place = 0; place < attempts_.size() && times_.size() == attempts_.size(); ++place) {
      const KeptAttempt& one = *attempts_[place];
      if (!one.hand_in.on_time && one.given.is_from_row(as_written_[place]) &&
          one.given.text != times_[place])
        return times_out_of_order;
    }
    for (std::size_t place = 0; place < attempts_.size(); ++place)
      attempts_[place]->given = {Source::row, times_[place]};
    const bool is_one_to_come =
        attempts_.back()->hand_in.late &&
        std::ranges::any_of(attempts_, [&](const KeptAttempt* one) { return is_made_late(one); });
    return times_.size() > attempts_.size() || is_one_to_come ? too_many_times : "";
  }

  // A row stays with the attempt that has it, and the new rows go to the others.
  std::string bind_fewer(bool says_on_time) {
    release_early_times();
    std::vector<std::string> new_rows = times_;
    List without_row;
    for (KeptAttempt* one : List(attempts_.rbegin(), attempts_.rend())) {
      if (const auto own = std::ranges::find(new_rows, one->given.text); own != new_rows.end())
        new_rows.erase(own);
      else
        without_row.push_back(one);
    }
    const List recipients = recipients_of(new_rows.size(), without_row, says_on_time);
    if (recipients.size() != new_rows.size()) {
      for (KeptAttempt* one : recipients) one->given = {Source::ambiguous};
      return recipients.size() < new_rows.size() ? times_for_no_attempt : "";
    }
    assign_in_order(recipients, without_row);
    return are_in_order() ? "" : times_out_of_order;
  }

  // A late time for work that was on time may have been meant for newer work, which had yet to come. Canvas's
  // mark on that work settles it.
  void release_early_times() {
    for (KeptAttempt* one : attempts_) {
      if (!is_made_late(one)) continue;
      const bool has_row =
          one->given.source == Source::row && std::ranges::count(times_, one->given.text) > 0;
      if (attempts_.back()->hand_in.late)
        one->given = {};
      else if (awaits_row(attempts_.back()) && has_row)
        one->given = {Source::ambiguous};
    }
  }

  // Takes whole classes of `candidates`, the likeliest first, until there are enough for `rows`. If that
  // makes more, there is no telling which of them the rows are for.
  List recipients_of(std::size_t rows, const List& candidates, bool says_on_time) const {
    List recipients;
    const auto take = [&](const auto& is_in_class) {
      if (recipients.size() >= rows) return;
      for (KeptAttempt* one : candidates) {
        if (is_in_class(one) && !has(recipients, one)) recipients.push_back(one);
      }
    };
    const auto is_newest = [&](const KeptAttempt* one) { return one == attempts_.back(); };
    const auto is_said_on_time = [&](const KeptAttempt* one) {
      return says_on_time && one->is_new && !one->hand_in.late && !one->hand_in.on_time && !is_newest(one);
    };
    take([&](const KeptAttempt* one) { return awaits_row(one) && !is_said_on_time(one); });
    take(awaits_row);
    take(is_newest);
    take([](const KeptAttempt* one) { return one->given.source != Source::none; });
    return recipients;
  }

  // A time outlasts its row only if the row was changed for a newer attempt, and while such a row is there.
  void assign_in_order(const List& recipients, const List& without_row) {
    auto time = times_.begin();
    std::size_t newer_recipients = recipients.size();
    for (KeptAttempt* one : attempts_) {
      GivenTime& given = one->given;
      newer_recipients -= has(recipients, one) ? 1 : 0;
      const bool outlasts_row = given.source == Source::former_row
                                    ? time != times_.end()
                                    : given.source == Source::row && newer_recipients > 0;
      if (has(recipients, one) || !has(without_row, one))
        given = {Source::row, *time++};
      else if (outlasts_row)
        given.source = Source::former_row;
      else
        given = {};
    }
  }

  bool are_in_order() const {
    std::vector<Instant> instants;
    for (const KeptAttempt* one : attempts_) {
      if (const std::optional<Instant> instant = instant_of(one->given.text)) instants.push_back(*instant);
    }
    return std::ranges::is_sorted(instants);
  }

  const OwnDeadline& deadline_;
  List attempts_;                        // The oldest first.
  std::vector<std::string> as_written_;  // The rows' times, in the order of the files.
  std::vector<std::string> times_;       // The same, the earliest first.
};

}  // namespace

std::string bind_given_times(const std::vector<Adjustment>& rows, bool says_on_time,
                             std::vector<KeptAttempt>& attempts, const OwnDeadline& deadline) {
  return attempts.empty() ? "" : TimeBinder(rows, attempts, deadline).bind(says_on_time);
}

}  // namespace mazegrade
