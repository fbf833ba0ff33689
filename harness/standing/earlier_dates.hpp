// The times and extensions of adjustments that have been replaced. Each stands until a file has a cell for
// the student in that column, even an empty one, or else Tuesday's late work would put Monday's on time.
#pragma once

#include "gradebook/adjustments.hpp"

namespace mazegrade {

// The rows of `earlier`, with only those of their dates that `later` has no cell for.
Adjustments dates_left_by(const Adjustments& later, const Adjustments& earlier);

// As a file of adjustments. Empty if there are no rows.
std::string dates_csv(const Adjustments& adjustments);

}  // namespace mazegrade
