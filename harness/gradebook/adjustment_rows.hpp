// One student's rows of adjustments, which may come from several files.
#pragma once

#include "gradebook/adjustments.hpp"

namespace mazegrade {

// Puts `row` after the others. Throws InputError if it would undo, contradict or repeat one of them.
void add_adjustment(const Adjustment& row, std::vector<Adjustment>& rows);

}  // namespace mazegrade
