// From verdicts to points.
#pragma once

#include <string_view>

#include "model/result.hpp"

namespace mazegrade {

// Sums of thirds and tenths should not end in stray digits.
double rounded_points(double points);

// Whether `needs` lets a group or a requirement earn: it is empty, or names a group that is not in `suite`
// (audit --public left it out), or one of whose `cases` passed and whose own need is met.
bool is_need_met(std::string_view needs, const Suite& suite, const std::vector<CaseResult>& cases);

// Fills in the groups, the requirements' scores and the totals.
void tally(Result& result, const Suite& suite);

// Whether every case passed, and every requirement that counts was met.
bool passed_everything(const Result& result);

}  // namespace mazegrade
