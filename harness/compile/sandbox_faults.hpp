// Builds that failed for want of something that their sandbox did not give them.
#pragma once

#include "model/limits.hpp"
#include "model/outcome.hpp"
#include "support/files.hpp"

namespace mazegrade {

// Throws HostError if the build that ended in `outcome` failed for want of a /tmp or of room on the disk,
// or at a limit of the host's on the size of a file.
void check_sandbox(const Outcome& outcome, const Limits& limits);

// Throws HostError if the build, which `left` these files, failed because its program is too large for a
// sandbox.
void check_size(const Outcome& outcome, const Files& left, const Limits& limits);

// The same, for a build that lacks room for some of its files.
void check_binaries(const Files& left, const Limits& limits);

}  // namespace mazegrade
