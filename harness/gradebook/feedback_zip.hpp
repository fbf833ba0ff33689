// The zip from which Canvas's or Moodle's bulk upload returns each student's feedback.
#pragma once

#include <string>

#include "intake/archive.hpp"
#include "intake/download.hpp"

namespace mazegrade {

// Adds the form of the report that opens under the name by which the student will see it.
// Does nothing for a student with no `feedback_name`.
void add_feedback(ZipWriter& zip, const Student& student, const std::string& text, const std::string& html);

}  // namespace mazegrade
