// For an assignment that no description fits: the right outputs are those of the teacher's own solution.
#pragma once

#include "model/suite.hpp"
#include "sandbox/containment.hpp"

namespace mazegrade {

// Builds the suite's `solution` as a submission is built, and runs it on each case that has no output yet.
// Throws InputError if it does not build, or fails on a case.
void add_expected_outputs(Suite& suite, const Containment& containment);

}  // namespace mazegrade
