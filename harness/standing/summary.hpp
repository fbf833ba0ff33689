// From a student's result to the little about it that the class as a whole needs.
#pragma once

#include "results/records.hpp"

namespace mazegrade {

Breakdown breakdown_of(const Result& result);

// Fills in what follows from the result alone.
Summary summarise(const Result& result);

}  // namespace mazegrade
