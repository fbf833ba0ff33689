// The deadline in a Gradescope autograder, where submission_metadata.json has the dates.
#pragma once

#include "model/result.hpp"

namespace mazegrade {

// Takes the penalty off the score, or gives that of an earlier submission which counts instead, and says so
// among the result's adjustments. Throws HostError if the `metadata` is damaged.
void apply_gradescope_dates(Result& result, const Deadline& deadline, std::string_view metadata);

}  // namespace mazegrade
