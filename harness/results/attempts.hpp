// The attempts that a results folder keeps of each student when the suite has a deadline.
#pragma once

#include <map>

#include "intake/download.hpp"

namespace mazegrade {

class State;

// The `submitted` that the adjustments give an attempt. It is stored, so that it stays with that attempt when
// another arrives.
struct GivenTime {
  enum class Source {
    none,
    row,         // A row has it now.
    former_row,  // A row had it, and was then changed to the time of a newer attempt.
    ambiguous,   // A row could be for this attempt or for another, so neither has a time.
  };

  Source source = Source::none;
  std::string text{};  // As Adjustment::submitted. Empty unless it is from a row or a former one.

  bool is_from_row(std::string_view time) const { return source == Source::row && text == time; }
};

struct KeptAttempt {
  std::string key{};  // Under which State::attempt_store() has it. No student's id is like it.

  std::string layout{};  // Of its download.
  HandIn hand_in{};      // --on-time sets its `on_time` too.
  GivenTime given{};

  std::string work{};   // As Basis::submission, once it has been graded.
  bool is_new = false;  // It is in this run's download.
  int seen_order = 0;   // 0 for the first of the student's attempts that any run saw, and so on.

  // These hold for one run.
  std::string listed{};     // Its time in Moodle's worksheet.
  bool is_adopted = false;  // It was graded with no deadline, and so is not yet in the store.
  std::function<Submission()> load{};
};

// By id, for those who handed in work. Each list is in the order in which the attempts came.
using Attempts = std::map<std::string, std::vector<KeptAttempt>>;

// What Moodle's worksheets have said of one student, on the clocks of whoever exported them.
struct MoodleListing {
  std::optional<Timestamp> submitted{};  // These three are from the last that was given.
  std::optional<Timestamp> extension{};
  std::optional<Timestamp> due{};              // The assignment's own, or an override.
  std::map<std::string, std::string> times{};  // By KeptAttempt::work.
};
using MoodleListings = std::map<std::string, MoodleListing>;  // By id.

// What the deadline does to the attempt that counts.
struct Penalty {
  double percent = 0;
  int free_days = 0;                 // That it uses.
  std::vector<std::string> notes{};  // For the report: the times, and why this attempt counts.
  std::string charge{};              // For the report too: how the percent comes about.
  std::string doubt{};               // For the teacher, if the score depends on a time that is not known.
  std::string remark{};              // For the teacher, if the download seems out of date.
  bool lacks_a_result = false;       // Another attempt, which has none, may be the best.
};

// What sources/ is to have while the attempt counts.
std::optional<Files> attempt_sources(const State& store, const std::string& key);
void save_attempt_sources(const State& store, const std::string& key, const Files& files);

void remove_attempt(const State& store, const std::string& key);

}  // namespace mazegrade
