// Reads the "FILE:LINE" by which compilers and sanitizers name a place.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "subject/subject.hpp"

namespace mazegrade {

// From "FILE:LINE" or "FILE:LINE:COLUMN". Nothing unless the file is the student's own.
std::optional<Finding> finding_at(std::string_view place, std::string message, const Subject& subject);

// The first of a stack's frames, which must have one. A fault in another file's helper is often its caller's,
// so the message then names that line too.
Finding innermost_of(const std::vector<Finding>& frames);

// In a stack overflow, the innermost line is any of several, and the one that recurs is the one that matters.
Finding most_repeated_of(const std::vector<Finding>& frames);

}  // namespace mazegrade
