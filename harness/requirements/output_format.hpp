// One slip in printing costs this requirement's points, and not those of every case that it spoils. The cases
// decide it, so it makes no run of its own.
#pragma once

#include <vector>

#include "model/outcome.hpp"
#include "model/result.hpp"

namespace mazegrade {

// Whether the suite gives points for it. As advice, it changes no score.
bool forgives_slips(const Suite& suite);

// Of a run that another requirement makes: whether its answer is right, or as good as right for this suite.
bool counts_as_right(const Suite& suite, const Input& input, const Outcome& outcome);

// Both take the suite's cases in order, some of which may not have run yet.
void forgive_slips(const Suite& suite, std::vector<CaseResult>& cases);
RequirementResult check_output_format(const Suite& suite, const std::vector<CaseResult>& cases);

}  // namespace mazegrade
