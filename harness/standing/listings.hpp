// What Moodle's worksheets say of times and extensions. It is noted when a worksheet is given, so that it
// outlasts the kept export, and a time never passes to work that came after its worksheet.
#pragma once

#include "gradebook/adjustments.hpp"
#include "gradebook/gradebook.hpp"
#include "results/results_folder.hpp"

namespace mazegrade {

// Does nothing for any other gradebook.
void note_worksheet(const Gradebook& gradebook, const State& state);

// Gives each time that is new to the student's newest work, if that has none, and fills in the attempts'
// `listed`. With a deadline, they must have their `work`.
MoodleListings date_listed_work(Roll& roll, const State& state);

// The listings beside the suite's deadline.
class ListedDates {
 public:
  ListedDates(MoodleListings listings, Deadline deadline);

  // The student's `rows` come before Moodle's extension or override.
  Allowance allowance_of(const std::string& id, const std::vector<Adjustment>& rows) const;

  // A penalty that has only what the teacher should be told, where the worksheet leaves a time in doubt.
  Penalty doubts_about(const std::string& id, const std::vector<Adjustment>& rows,
                       const std::vector<KeptAttempt>& attempts) const;

 private:
  const MoodleListing& listing_of(const std::string& id) const;
  Instant last_second_of(const Timestamp& due) const;
  std::optional<Timestamp> own_due_in(const MoodleListing& listing) const;

  MoodleListings listings_;
  Deadline deadline_;
  bool has_suites_due_ = false;  // Then the worksheet is on the suite's clocks.
  std::optional<Timestamp> earliest_due_;
};

}  // namespace mazegrade
