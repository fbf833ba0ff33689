// Which files of adjustments apply: those that are given, and the copies that the results folder has kept.
#pragma once

#include "standing/teacher_inputs.hpp"

namespace mazegrade {

// Fills in the adjustments of `inputs` and their warnings, and keeps a copy of each file that is `given`.
// Throws InputError, and then changes no file.
void take_adjustments(const std::vector<std::string>& given, const std::vector<std::string>& ids,
                      const Roll& roll, const ResultsFolder& folder, TeacherInputs& inputs);

}  // namespace mazegrade
