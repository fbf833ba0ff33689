// Builds that failed for want of something that their box did not give them.
#pragma once

#include <string>

#include "model/limits.hpp"
#include "model/outcome.hpp"

namespace mazegrade {

// Throws HostError if the build that ended in `outcome` failed for want of a /tmp or of room on the disk,
// or at a limit of the host's on the size of a file.
void check_box(const Outcome& outcome, const Limits& limits);

// A line for the top of the log if a file outgrew the build's own limit, and otherwise nothing.
std::string note_on_file_size(const Outcome& outcome, const Limits& limits);

}  // namespace mazegrade
