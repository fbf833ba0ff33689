// Works out what of the host a submission needs: the system's programs and libraries, and the toolchain.
#pragma once

#include "sandbox/containment.hpp"

namespace mazegrade {

// All of a containment but its kind.
Containment survey_host(const ContainmentOptions& options);

// Adds `path`, if it exists, and each link on the way to it, but none of the `secrets` that lie below it.
void add_readable(std::vector<fs::path>& readable, const fs::path& path,
                  const std::vector<fs::path>& secrets);

}  // namespace mazegrade
