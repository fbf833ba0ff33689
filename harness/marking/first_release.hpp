// Release 1.0.0 kept no record of the suite in a results folder, so it is worked out from the results.
#pragma once

#include "results/results_folder.hpp"

namespace mazegrade {

// With no students. Nothing unless that release wrote the grades and every record.
std::optional<Roll> roll_of_first_release(const ResultsFolder& folder);

}  // namespace mazegrade
