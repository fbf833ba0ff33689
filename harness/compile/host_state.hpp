#pragma once

#include <string>

#include "sandbox/containment.hpp"

namespace mazegrade {

// A hash that changes when a tool, a header or a library that a build could use is installed or repaired.
// It takes some thousand system calls, once a process, so only a failed build asks for it.
const std::string& host_state(const Containment& containment);

}  // namespace mazegrade
