// Late penalties as they appear in the grades.
#pragma once

#include "standing/standing.hpp"

namespace mazegrade {

inline constexpr std::string_view late_cause = "late";

// What the student has earned, less the penalty, which it explains in the grade. Nothing without points.
std::optional<double> take_late_penalty(Grade& grade, const Roll& roll, const std::vector<Adjustment>& rows);

// What grades.csv gains with a deadline.
inline constexpr std::array late_columns{"late_percent", "free_days_used"};
std::array<std::string, late_columns.size()> late_cells(const Grade& grade, const Roll& roll);

// For the terminal: a line on the deadline, and one on what to supply. Each is empty if there is nothing to
// say.
std::string lateness_overview(const Roll& roll);
std::string times_awaited(const std::vector<Grade>& grades);

}  // namespace mazegrade
