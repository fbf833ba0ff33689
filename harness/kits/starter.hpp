// The files that students start from.
#pragma once

#include "model/suite.hpp"
#include "sandbox/containment.hpp"

namespace mazegrade {

// Those that the suite names, or else those that its assignment has by default. Throws InputError unless they
// build as a submission would.
Files checked_starter(const Suite& suite, const Containment& containment);

}  // namespace mazegrade
