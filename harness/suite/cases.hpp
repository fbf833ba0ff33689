// Reads a suite's cases and their mazes.
#pragma once

#include "model/suite.hpp"
#include "suite/source.hpp"

namespace mazegrade {

// `inherited`, with whatever the `limits` of `owner` sets.
LimitSettings read_limits(const Field& owner, Words keys, LimitSettings inherited);

// Fills in the cases of each of `suite.groups`, which were read from `groups`.
void read_cases(const std::vector<Field>& groups, SuiteSource& source, Suite& suite);

}  // namespace mazegrade
