// Each student's feedback and staff report, and the zip that takes the feedback back to the LMS.
#pragma once

#include "standing/standing.hpp"

namespace mazegrade {

// Writes only those that are missing, damaged or out of date.
void write_handouts(const std::vector<Grade>& grades, const Roll& roll, const ResultsFolder& folder,
                    int jobs);

// With the commands that a student can run, and with no hidden case that has not been released.
Result as_student_is_told(Result result, const Roll& roll);

}  // namespace mazegrade
