// The columns of the tables that a teacher reads and writes. No group or item of a rubric may take their
// names.
#pragma once

#include <array>

namespace mazegrade {

// Of grades.csv, around those of the suite's parts.
inline constexpr std::array leading_columns{"id", "name", "score", "max_score", "status"};
inline constexpr std::array trailing_columns{
    "before_adjustments", "late", "submitted", "email", "team", "notes"};

// Of the adjustments. The last three are for the teacher's own eyes.
inline constexpr std::array adjustment_columns{"id",      "score", "add",   "percent",
                                               "comment", "name",  "email", "note"};
inline constexpr std::array deadline_columns{"due", "closes", "submitted", "free_days"};
inline constexpr std::array free_days_spellings{"free days", "free-days"};

}  // namespace mazegrade
