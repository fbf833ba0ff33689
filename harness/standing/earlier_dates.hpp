// The times and extensions of adjustments that have been replaced. Each stands until a file gives the student
// another in that column, or else Tuesday's late work would put Monday's on time.
#pragma once

#include "gradebook/adjustments.hpp"

namespace mazegrade {

// The rows of `earlier`, with only those of their dates that `later` has nothing in place of.
Adjustments dates_left_by(const Adjustments& later, const Adjustments& earlier);

// As a file of adjustments. Empty if there are no rows.
std::string dates_csv(const Adjustments& adjustments);

}  // namespace mazegrade
