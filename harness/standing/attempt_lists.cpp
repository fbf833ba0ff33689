#include "standing/attempt_lists.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/parallel.hpp"

namespace mazegrade {
namespace {

using AttemptList = std::vector<KeptAttempt>;

// An attempt is known by its time, or else by its `work`. `rank` tells apart those that have the same.
std::string attempt_key(const std::string& id, const std::optional<Timestamp>& time, const std::string& work,
                        int rank = 0) {
  return hash_of({id, time ? timestamp_text(time) : work, std::to_string(rank)}).substr(0, 32);
}

std::string work_or_nothing(const StudentAttempt& attempt) try {
  return hash_of_work(attempt.load());
} catch (const std::exception&) {
  return "";  // Grading will say why.
}

AttemptList attempts_in_download(const Student& student, const std::string& layout) {
  AttemptList list;
  std::map<std::string, int> ranks;
  for (const StudentAttempt& attempt : student.attempts) {
    const std::string work = attempt.hand_in.time ? "" : work_or_nothing(attempt);
    const int rank = ranks[timestamp_text(attempt.hand_in.time) + work]++;
    list.push_back({.key = attempt_key(student.id, attempt.hand_in.time, work, rank),
                    .layout = layout,
                    .hand_in = attempt.hand_in,
                    .is_new = true,
                    .load = attempt.load});
  }
  return list;
}

int next_seen_order(const AttemptList& list) {
  return list.empty() ? 0 : std::ranges::max_element(list, {}, &KeptAttempt::seen_order)->seen_order + 1;
}

// The student's own record is one more attempt if it comes from a run with no deadline.
void adopt_record(const Student& student, const State& state, AttemptList& list) {
  const std::string work = state.record(student.id).summary.basis.submission;
  if (!list.empty() && (work.empty() || std::ranges::count(list, work, &KeptAttempt::work) > 0)) return;
  const std::string key = attempt_key(student.id, student.hand_in.time, work);
  if (std::ranges::count(list, key, &KeptAttempt::key) > 0) return;
  list.push_back({.key = key,
                  .layout = student.layout,
                  .hand_in = student.hand_in,
                  .seen_order = next_seen_order(list),
                  .is_adopted = true,
                  .load = student.load});
}

// Work that comes again keeps its place, and what has been said of its time.
void add_attempt(KeptAttempt attempt, AttemptList& list) {
  const auto known = std::ranges::find(list, attempt.key, &KeptAttempt::key);
  attempt.seen_order = known == list.end() ? next_seen_order(list) : known->seen_order;
  if (known == list.end()) return list.push_back(std::move(attempt));
  attempt.hand_in.on_time = attempt.hand_in.on_time || known->hand_in.on_time;
  attempt.hand_in.late = attempt.hand_in.late || (known->hand_in.late && !attempt.hand_in.on_time);
  attempt.given = known->given;
  *known = std::move(attempt);
}

}  // namespace

void list_attempts(Roll& roll, int jobs) {
  const std::vector<Student>& students = roll.download.students;
  for (const Student& student : students) {
    if (student.load) roll.attempts[student.id];
  }
  parallel_for(students.size(), jobs, [&](std::size_t index) {
    if (students[index].load)
      roll.attempts.at(students[index].id) = attempts_in_download(students[index], roll.download.layout);
  });
}

void add_kept_attempts(Roll& roll, const std::map<std::string, Student>& earlier,
                       const ResultsFolder& folder) {
  const State store = folder.state().attempt_store();
  Attempts kept = folder.state().attempts();
  for (const auto& [id, student] : earlier) {
    if (!student.load) continue;
    AttemptList list = std::move(kept[id]);
    for (KeptAttempt& attempt : list) {
      attempt.is_new = false;
      attempt.load = [store, key = attempt.key] {
        std::optional<Submission> submission = store.submission(key);
        if (!submission) throw HostError("this attempt's files are not here");
        return std::move(*submission);
      };
    }
    adopt_record(student, folder.state(), list);
    AttemptList& in_download = roll.attempts[id];
    if (roll.is_chosen(id) && !in_download.empty()) {
      // Work that could not be read has no key of its own, and this is the next try at it.
      std::erase_if(list, [key = attempt_key(id, {}, "")](const KeptAttempt& one) { return one.key == key; });
      for (KeptAttempt& attempt : in_download) add_attempt(std::move(attempt), list);
    }
    in_download = std::move(list);
  }
}

}  // namespace mazegrade
