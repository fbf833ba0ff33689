#pragma once

#include "subject/subject.hpp"

namespace mazegrade {

// Finds the one thing to look at first, given the results of the suite's cases in suite order. It learns no
// more from a hidden case than its verdict, and runs the program only on public mazes and fresh public seeds.
Explanation explain(const Subject& subject, const std::vector<CaseResult>& cases);

}  // namespace mazegrade
