// Which attempt each `submitted` in the adjustments is for. docs/deadlines.md gives the rules.
#pragma once

#include "gradebook/adjustments.hpp"
#include "results/attempts.hpp"

namespace mazegrade {

// Sets the `given` of one student's `attempts` from their `rows`. Returns what is wrong with the rows, for
// the teacher, or nothing.
std::string bind_given_times(const std::vector<Adjustment>& rows, bool says_on_time,
                             std::vector<KeptAttempt>& attempts, const OwnDeadline& deadline);

}  // namespace mazegrade
