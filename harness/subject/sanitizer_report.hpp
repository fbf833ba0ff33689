// Turns what a sanitized program printed as it died into one sentence at the student's own line.
#pragma once

#include <optional>

#include "subject/subject.hpp"

namespace mazegrade {

struct SanitizerReport {
  Finding finding{};       // Its file is empty if no frame of the stack was the student's.
  bool is_misuse = false;  // Of memory or the language, unlike an exception or a failed assert.
};

// Nothing if the run ended well, was stopped, or left no report.
std::optional<SanitizerReport> read_report(const Outcome& outcome, const Subject& subject);

}  // namespace mazegrade
