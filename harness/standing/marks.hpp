// Requirements that are left for marking by hand, and the marks that the adjustments give them.
#pragma once

#include "standing/standing.hpp"

namespace mazegrade {

// Counts the marks among a student's `rows` into the grade's summary, and lists what is still unmarked.
void take_marks(Grade& grade, const std::vector<Adjustment>& rows, const ResultsFolder& folder);

// A line for each requirement that anyone still awaits, which says what to do.
std::vector<std::string> marks_awaited(const std::vector<Grade>& grades);

}  // namespace mazegrade
