#include "standing/attempt_choice.hpp"

#include <algorithm>
#include <cmath>

#include "standing/attempt_times.hpp"
#include "standing/given_times.hpp"
#include "standing/listings.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr const char* no_result = "there is no result by this suite; grade its download again";

// Marks by hand come after the choice, and must not undo it. Counting them in full favours the work on time.
double points_by_hand(const Summary& summary, const Roll& roll) {
  double points = 0;
  for (std::size_t index = 0; index < roll.maxima.size() && !summary.result_key.empty(); ++index) {
    const auto part = summary.parts.find(roll.parts[index]);
    if (part == summary.parts.end() || part->second.empty()) points += roll.maxima[index];
  }
  return points;
}

// One student's attempts, and the one that counts.
class AttemptChoice {
 public:
  AttemptChoice(const std::vector<KeptAttempt>& attempts, const State& store, const OwnDeadline& deadline,
                const Roll& roll)
      : attempts_(attempts),
        deadline_(deadline),
        counts_(roll.deadline.value_or(Deadline()).counts),
        timed_(timed_attempts(attempts, deadline)),
        most_points_(roll.max_score) {
    for (const auto& [part, points] : roll.extra_credit) most_points_ += points;
    for (const TimedAttempt& one : timed_) records_.push_back(store.record(one.attempt->key));
    // Shards with folders of their own grade only what is in their download.
    const auto is_current = [&](const Record& one) { return one.summary.basis.suite == roll.suite_hash; };
    const bool has_current = std::ranges::any_of(records_, is_current);
    for (std::size_t place = 0; place < timed_.size(); ++place) {
      const TimedAttempt& one = timed_[place];
      Summary& summary = records_[place].summary;
      const bool is_behind = has_current && !is_current(records_[place]);
      if (is_behind && summary.error.empty()) summary.error = no_result;
      const bool has_score =
          !is_behind && !summary.result_key.empty() && std::abs(summary.max_score - roll.max_score) < 1e-5;
      has_marks_by_hand_ = has_marks_by_hand_ || points_by_hand(summary, roll) > 0;
      const Lateness lateness = one.least_lateness();
      scored_.push_back(
          {has_score ? after_penalty(summary.score + points_by_hand(summary, roll), lateness.percent) : -1,
           lateness});
      if (!one.lateness) scored_.back().lateness.percent = 100;  // So that it loses a tie.
    }
    counted_ = counted_among(scored_, counts_);
  }

  const TimedAttempt& counted() const { return timed_[counted_]; }

  Record record() const {
    Record record = records_[counted_];
    if (record.summary.error.empty()) record.summary.error = rival_error();
    return record;
  }

  void fill_in(Penalty& penalty) const {
    const Lateness lateness = counted().least_lateness();
    penalty.percent = lateness.percent;
    penalty.free_days = lateness.free_days;
    penalty.charge = deadline_.charge_for(lateness);
    if (penalty.doubt.empty()) penalty.doubt = doubt();
    penalty.lacks_a_result = records_[counted_].summary.error.empty() && !rival_error().empty();
    if (timed_.size() > 1) {
      std::vector<std::string> all;
      for (std::size_t place = 0; place < timed_.size(); ++place) all.push_back(outcome_of(place));
      penalty.notes.push_back(formatted(
          "{} counts, as {}{}: {}", label_at(counted_), reason_for(scored_, counts_),
          has_marks_by_hand_ && counts_ == Counting::best ? ", supposing full marks by hand for each" : "",
          join(all, "; ")));
    }
    if (const auto time = counted().time; time && deadline_.is_worth_telling(*time))
      penalty.notes.push_back(deadline_.account_of(*time));
  }

 private:
  // An attempt that the grader failed on might have been the best, so there is no grade yet.
  std::string rival_error() const {
    for (std::size_t place = 0; place < timed_.size() && counts_ == Counting::best; ++place) {
      const std::string& error = records_[place].summary.error;
      const bool is_sound = error.empty() && scored_[place].score >= 0;
      const double most = after_penalty(most_points_, timed_[place].least_lateness().percent);
      if (place != counted_ && !is_sound && most > scored_[counted_].score)
        return formatted("on {}, {}", label_at(place), error.empty() ? no_result : error);
    }
    return "";
  }

  std::string label_at(std::size_t place) const {
    return formatted("attempt {} of {}", place + 1, timed_.size());
  }

  // One with no time that does not come out ahead even at no cost changes nothing. Nor does a score of 0.
  std::string doubt() const {
    if (counted().lateness || !deadline_.can_cost() || scored_[counted_].score < 0) return "";
    if (scored_[counted_].score == 0 && (counts_ == Counting::best || timed_.size() == 1)) return "";
    const KeptAttempt& attempt = *counted().attempt;
    if (attempt.given.source == GivenTime::Source::ambiguous) {
      return formatted(
          "a time in the adjustments could be that of {} or of another; give a row for each "
          "attempt, the earliest first",
          label_at(counted_));
    }
    const std::string what = attempt.hand_in.late ? "is marked late, with no time"
                             : follows_late_work(attempt, attempts_, deadline_)
                                 ? "has no time, and came after late work"
                                 : "has no time";
    const auto untimed = std::ranges::count_if(timed_, [](const TimedAttempt& one) { return !one.lateness; });
    if (timed_.size() == 1) return "the work " + what;
    return formatted(
        "{} {}{}", label_at(counted_), what,
        untimed > 1 ? formatted("; give a row for each of the {} that have none, the earliest first", untimed)
                    : "");
  }

  // "attempt 2, of 2026-11-01 23:30:00 EST, earned 80, which is 72 with 10% off"
  std::string outcome_of(std::size_t place) const {
    const auto& [attempt, time, lateness] = timed_[place];
    const double earned = records_[place].summary.score;
    const std::string when = time       ? "of " + deadline_.zone().text_of(*time)
                             : lateness ? "on time"
                                        : "of an unknown time";
    if (scored_[place].score < 0) return formatted("attempt {}, {}, has no result", place + 1, when);
    const double percent = timed_[place].least_lateness().percent;
    return formatted("attempt {}, {}, earned {}{}", place + 1, when, number_text(earned),
                     percent == 0 ? ""
                                  : formatted(", which is {} with {:g}% off",
                                              number_text(after_penalty(earned, percent)), percent));
  }

  const std::vector<KeptAttempt>& attempts_;
  const OwnDeadline& deadline_;
  Counting counts_;
  std::vector<TimedAttempt> timed_;
  std::vector<Record> records_;  // These are in the same order.
  std::vector<ScoredAttempt> scored_;
  std::size_t counted_ = 0;
  double most_points_;
  bool has_marks_by_hand_ = false;
};

// One from a run with no deadline is still only the student's own, unless it has been graded again.
Record record_of(const KeptAttempt& attempt, const std::string& id, const ResultsFolder& folder) {
  const State store = folder.state().attempt_store();
  Record record = store.record(attempt.key);
  if (!attempt.is_adopted || !record.summary.grader_key.empty()) return record;
  if (const auto submission = folder.state().submission(id)) store.save_submission(attempt.key, *submission);
  save_attempt_sources(store, attempt.key, read_folder(folder.sources(id)));
  record = folder.state().record(id);
  store.save_record(attempt.key, record);
  return record;
}

void make_it_count(const AttemptChoice& choice, const Zone& zone, Student& student,
                   const ResultsFolder& folder) {
  const auto& [attempt, time, lateness] = choice.counted();
  const State store = folder.state().attempt_store();
  if (const auto submission = store.submission(attempt->key))
    folder.state().save_submission(student.id, *submission);
  if (const auto sources = attempt_sources(store, attempt->key)) folder.write_sources(student.id, *sources);
  folder.state().save_record(student.id, choice.record());
  student.hand_in = attempt->hand_in;
  student.hand_in.late = choice.counted().is_late();
  if (time && (!attempt->hand_in.time || !attempt->given.text.empty()))
    student.hand_in.time = zone.time_at(*time);
}

std::vector<Adjustment> rows_of(const std::string& id, const Adjustments& adjustments) {
  const auto found = adjustments.find(id);
  return found == adjustments.end() ? std::vector<Adjustment>() : found->second;
}

void forget_removed(const Roll& roll, const State& state) {
  Attempts kept = roll.removed.empty() ? Attempts() : state.attempts();
  if (kept.empty()) return;
  for (const std::string& id : roll.removed) {
    for (const KeptAttempt& attempt : kept[id]) remove_attempt(state.attempt_store(), attempt.key);
    kept.erase(id);
  }
  state.save_attempts(kept);
}

}  // namespace

void choose_attempts(Roll& roll, const TeacherInputs& inputs, const ResultsFolder& folder, int jobs) {
  forget_removed(roll, folder.state());
  for (const std::string& id : roll.postponed) roll.attempts.erase(id);
  std::vector<Student*> students;
  for (Student& student : roll.download.students) {
    if (roll.deadline && roll.attempts.contains(student.id)) students.push_back(&student);
  }
  parallel_for(students.size(), jobs, [&](std::size_t index) {
    for (KeptAttempt& attempt : roll.attempts.at(students[index]->id))
      attempt.work = record_of(attempt, students[index]->id, folder).summary.basis.submission;
  });
  MoodleListings listings = date_listed_work(roll, folder.state());
  if (!roll.deadline) return;
  const Deadline deadline = *roll.deadline;
  const ListedDates listed(std::move(listings), deadline);
  std::vector<OwnDeadline> deadlines;
  for (const Student* student : students) {
    std::vector<KeptAttempt>& attempts = roll.attempts.at(student->id);
    const std::vector<Adjustment> rows = rows_of(student->id, inputs.adjustments);
    const OwnDeadline& own = deadlines.emplace_back(deadline, listed.allowance_of(student->id, rows));
    const std::string doubt = bind_given_times(rows, inputs.on_time, attempts, own);
    bind_on_time(inputs.on_time, attempts, own);
    Penalty& penalty = roll.penalties[student->id] = listed.doubts_about(student->id, rows, attempts);
    if (!doubt.empty()) penalty.doubt = doubt;
  }
  // The list is safe before any record changes, since an adopted attempt is found by the student's record.
  folder.state().save_attempts(roll.attempts);
  parallel_for(students.size(), jobs, [&](std::size_t index) {
    Student& student = *students[index];
    const AttemptChoice choice(roll.attempts.at(student.id), folder.state().attempt_store(), deadlines[index],
                               roll);
    make_it_count(choice, deadlines[index].zone(), student, folder);
    choice.fill_in(roll.penalties.at(student.id));
  });
}

}  // namespace mazegrade
