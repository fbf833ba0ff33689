// Where the time or the memory of a program goes, when it has used too much.
#pragma once

#include "subject/subject.hpp"

namespace mazegrade {

// The result of linear-time, if it failed.
const RequirementResult* failed_timing(const Result& result);

// `result` has the cases, in suite order, and the requirements. This runs nothing unless one of them was over
// a limit of time or memory, or linear-time failed. It learns no more from a hidden case than its verdict,
// and runs the program only on public mazes and fresh public seeds.
std::vector<Hotspot> find_hotspots(const Subject& subject, const Result& result);

}  // namespace mazegrade
