#include "standing/listings.hpp"

#include <algorithm>

#include "deadline/written_time.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

// Whether no work has the time that the last worksheet gave.
bool has_loose_time(const MoodleListing& listing) {
  const std::string time = timestamp_text(listing.submitted);
  return listing.submitted &&
         std::ranges::none_of(listing.times, [&](const auto& one) { return one.second == time; });
}

// A worksheet goes with the download at hand, even if that is an old one.
const KeptAttempt* newest_from_moodle(const std::vector<KeptAttempt>& attempts) {
  const KeptAttempt* newest = nullptr;
  for (const KeptAttempt& one : attempts) {
    if (one.layout == "Moodle" && (newest == nullptr || one.is_new || !newest->is_new)) newest = &one;
  }
  return newest;
}

// Empty if there is none from Moodle, or it has not been graded.
std::string newest_work_of(const Student& student, const Roll& roll, const State& state) {
  if (!student.load || !roll.is_chosen(student.id)) return "";
  if (roll.deadline) {
    const KeptAttempt* newest = newest_from_moodle(roll.attempts.at(student.id));
    return newest == nullptr ? "" : newest->work;
  }
  const Summary summary = state.record(student.id).summary;
  return student.layout == "Moodle" && summary.error.empty() ? summary.basis.submission : "";
}

double percent_off(const std::string& time, const OwnDeadline& deadline) {
  return deadline.lateness_of(deadline.zone().instant_of(read_timestamp(time).value_or(Timestamp()))).percent;
}

bool goes_by_worksheet(const KeptAttempt& attempt) {
  return !attempt.listed.empty() && attempt.given.source == GivenTime::Source::none;
}

}  // namespace

void note_worksheet(const Gradebook& gradebook, const State& state) {
  const std::map<std::string, WorksheetTimes> rows = gradebook.times();
  if (rows.empty()) return;
  MoodleListings listings = state.listings();
  for (const auto& [id, row] : rows)
    listings[id] = {row.submitted, row.extension, row.due, listings[id].times};
  state.save_listings(listings);
}

MoodleListings date_listed_work(Roll& roll, const State& state) {
  MoodleListings listings = state.listings();
  if (listings.empty()) return listings;
  for (const std::string& id : roll.removed) listings.erase(id);
  for (const Student& student : roll.download.students) {
    if (!listings.contains(student.id)) continue;
    MoodleListing& listing = listings.at(student.id);
    const std::string work = has_loose_time(listing) ? newest_work_of(student, roll, state) : "";
    if (!work.empty()) listing.times.emplace(work, timestamp_text(listing.submitted));
    if (!roll.attempts.contains(student.id)) continue;
    for (KeptAttempt& attempt : roll.attempts.at(student.id)) {
      if (listing.times.contains(attempt.work)) attempt.listed = listing.times.at(attempt.work);
    }
  }
  state.save_listings(listings);
  return listings;
}

ListedDates::ListedDates(MoodleListings listings, Deadline deadline)
    : listings_(std::move(listings)), deadline_(std::move(deadline)) {
  for (const auto& [id, listing] : listings_) {
    const std::optional<Timestamp>& due = listing.due;
    if (due && std::chrono::abs(due->local - deadline_.due) < std::chrono::minutes(1)) has_suites_due_ = true;
    if (!earliest_due_ || is_before(due, earliest_due_)) earliest_due_ = due;
  }
}

const MoodleListing& ListedDates::listing_of(const std::string& id) const {
  static const MoodleListing none;
  const auto found = listings_.find(id);
  return found == listings_.end() ? none : found->second;
}

Instant ListedDates::last_second_of(const Timestamp& due) const {
  return Zone(deadline_.zone).moments_of(to_end_of_minute(due)).latest;
}

// Where nobody has the suite's `due`, the earliest date is taken for the assignment's own.
std::optional<Timestamp> ListedDates::own_due_in(const MoodleListing& listing) const {
  std::optional<Timestamp> due = listing.extension;
  if (!due && (has_suites_due_ || is_before(earliest_due_, listing.due))) due = listing.due;
  return due && due->local > deadline_.due ? due : std::nullopt;
}

Allowance ListedDates::allowance_of(const std::string& id, const std::vector<Adjustment>& rows) const {
  Allowance own;
  if (const auto due = own_due_in(listing_of(id))) own.due = last_second_of(*due);
  for (const Adjustment& row : rows) {
    if (row.allowance.due) own.due = row.allowance.due;
    if (row.allowance.closes) own.closes = row.allowance.closes;
    if (row.allowance.free_days) own.free_days = row.allowance.free_days;
  }
  return own;
}

Penalty ListedDates::doubts_about(const std::string& id, const std::vector<Adjustment>& rows,
                                  const std::vector<KeptAttempt>& attempts) const {
  const MoodleListing& listing = listing_of(id);
  Allowance allowance = allowance_of(id, rows);
  const OwnDeadline own(deadline_, allowance);
  // Either the download or one of the worksheets is out of date.
  const KeptAttempt* newest = newest_from_moodle(attempts);
  if (has_loose_time(listing) && newest != nullptr && goes_by_worksheet(*newest)) {
    const std::string time = timestamp_text(listing.submitted);
    const std::string text = formatted(
        "the worksheet has work of {}, and another dated the work here {}; download the submissions again",
        time, newest->listed);
    if (percent_off(time, own) == percent_off(newest->listed, own)) return {.remark = text};
    return {.doubt = text + ", or give its time if it is the same work"};
  }
  // It may be an override that everyone has, or the suite's `due` on other clocks, which are within a day.
  if (has_suites_due_ || allowance.due || !listing.due ||
      to_end_of_minute(*listing.due).local <= deadline_.due - std::chrono::days(1))
    return {};
  allowance.due = last_second_of(*listing.due);
  const OwnDeadline by_moodle(deadline_, allowance);
  const auto differs = [&](const KeptAttempt& one) {
    return goes_by_worksheet(one) && percent_off(one.listed, own) != percent_off(one.listed, by_moodle);
  };
  if (std::ranges::none_of(attempts, differs)) return {};
  return {.doubt = formatted(
              "the worksheet has this due {}, and no row has the suite's `due`, so it may not be on the "
              "clocks of {}; give this student's `submitted`, and any `due`",
              timestamp_text(listing.due), deadline_.zone)};
}

}  // namespace mazegrade
