// From the students' records to everything that the teacher reads. It runs no student's code.
#pragma once

#include "standing/teacher_inputs.hpp"

namespace mazegrade {

struct ClassOutcome {
  std::string account{};  // For the terminal. Printable.
  bool grader_failed = false;
};

ClassOutcome publish(const Roll& roll, const TeacherInputs& inputs, const ResultsFolder& folder, int jobs);

}  // namespace mazegrade
