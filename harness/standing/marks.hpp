// Marks by hand in a student's grade: for the rubric, and for requirements that the grader could not decide.
// They come from the markers' log, or from the adjustments, which have the last word.
#pragma once

#include "standing/class_marks.hpp"
#include "standing/standing.hpp"

namespace mazegrade {

inline constexpr std::string_view rubric_cause = "rubric";

// Counts them into the grade's summary, and lists what is still unmarked.
void take_marks(Grade& grade, const std::vector<Adjustment>& rows, const ClassMarks& marks,
                const ResultsFolder& folder);

// The columns in which the adjustments may give marks, in lower case.
std::vector<std::string> mark_columns(const Roll& roll);

// What the class still awaits, and the marks that are kept and count for nobody. Each says what to do.
std::vector<Concern> warnings_on_marks(const std::vector<Grade>& grades, const ClassMarks& marks,
                                       const ResultsFolder& folder);

}  // namespace mazegrade
