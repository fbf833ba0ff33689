// All that a course starts with, for one assignment.
#pragma once

#include "model/suite.hpp"

namespace mazegrade {

struct CourseSettings {
  Kind kind{};
  std::string kind_file{};  // What the copy of the description is called. A built-in has none.
  Language language = Language::cpp;
};

// suite.yaml with a fresh secret, the description, their schemas, and the folders solution, starter and
// provided.
Files new_course_files(const CourseSettings& settings);

}  // namespace mazegrade
