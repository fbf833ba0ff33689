// What a deadline makes of the time of one attempt, and which of several attempts counts.
#pragma once

#include <cstdint>
#include <vector>

#include "deadline/zone.hpp"
#include "model/deadline.hpp"

namespace mazegrade {

inline constexpr int max_free_days = 365;

// What one student has in place of the suite's own.
struct Allowance {
  std::optional<Instant> due{};
  std::optional<Instant> closes{};
  std::optional<int> free_days{};
};

struct Lateness {
  bool is_late = false;
  bool is_closed = false;
  int free_days = 0;         // That it uses.
  std::int64_t periods = 0;  // That have started after those.
  double percent = 0;        // Of the earned score, that it costs.
};

// The deadline as it stands for one student.
class OwnDeadline {
 public:
  OwnDeadline(const Deadline& deadline, const Allowance& own);

  const Zone& zone() const { return zone_; }
  Instant class_due() const { return zone_.instant_of({deadline_.due}); }
  bool can_cost() const { return deadline_.percent > 0 || closes_.has_value(); }

  Lateness lateness_of(Instant submitted) const;

  // Whether it came after the class's own `due`, or is late.
  bool is_worth_telling(Instant submitted) const;

  // For the student's report: when it was handed in and due, and the free days that it uses.
  std::string account_of(Instant submitted) const;

  // "2 days late at 10% each, so 20% off". Empty if it costs nothing.
  std::string charge_for(const Lateness& lateness) const;

 private:
  Instant end_of_day(std::int64_t day) const;

  Deadline deadline_;
  Zone zone_;
  Instant due_;
  std::optional<Instant> closes_;
  int free_days_;
};

double after_penalty(double earned, double percent);

struct ScoredAttempt {
  double score = 0;  // After its penalty.
  Lateness lateness{};
};

// The place among `attempts`, which are in the order of their times, of the one that counts. Of two with the
// same score, the best is the one that is less late, and then the later. The last is the last before
// `closes`.
std::size_t counted_among(const std::vector<ScoredAttempt>& attempts, Counting counts);

// "the best after late penalties", or the like.
std::string_view reason_for(const std::vector<ScoredAttempt>& attempts, Counting counts);

}  // namespace mazegrade
