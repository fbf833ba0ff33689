// Reads the "FILE:LINE" by which compilers and sanitizers name a place.
#pragma once

#include <optional>
#include <string_view>

#include "subject/subject.hpp"

namespace mazegrade {

// From "FILE:LINE" or "FILE:LINE:COLUMN". Nothing unless the file is the student's own.
std::optional<Finding> finding_at(std::string_view place, std::string message, const Subject& subject);

}  // namespace mazegrade
