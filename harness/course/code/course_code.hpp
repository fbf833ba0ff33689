// A course's source files, written from its assignment's description.
#pragma once

#include "assignment/assignment.hpp"
#include "model/suite.hpp"
#include "support/files.hpp"

namespace mazegrade {

// The starter and the solution each build once `provided` is laid over them.
struct CourseCode {
  Files provided{};  // None where students write the whole program.
  Files starter{};
  Files solution{};
};

CourseCode course_code(const Assignment& assignment, Language language);

}  // namespace mazegrade
