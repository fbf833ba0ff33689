// Where in the student's own code a crash happens.
#pragma once

#include <optional>

#include "subject/subject.hpp"

namespace mazegrade {

// Builds again with the sanitizers, and runs `input`. Nothing if there is no source, the program does not
// fail in that build, or no frame of its stack is the student's.
std::optional<Finding> find_crash_site(const Subject& subject, const Input& input);

}  // namespace mazegrade
