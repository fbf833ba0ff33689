// A suite's `rubric`.
#pragma once

#include "model/suite.hpp"
#include "suite/field.hpp"

namespace mazegrade {

// `suite` has its groups, whose names the items may not take.
std::vector<RubricItem> read_rubric(const Field& rubric, const Suite& suite);

}  // namespace mazegrade
