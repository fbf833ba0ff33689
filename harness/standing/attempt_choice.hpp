// Chooses the attempt that counts, from the stored results alone.
#pragma once

#include "standing/teacher_inputs.hpp"

namespace mazegrade {

// Makes each student's record, submission and sources those of that attempt, and fills in the roll's
// penalties. Without a deadline it only forgets those who are removed, and dates work by Moodle's worksheet.
void choose_attempts(Roll& roll, const TeacherInputs& inputs, const ResultsFolder& folder, int jobs);

}  // namespace mazegrade
