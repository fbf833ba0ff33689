// Kits: this program with a suite, and all else that it takes to grade somewhere else.
#pragma once

#include "model/suite.hpp"

namespace mazegrade {

// Each throws HostError if this program is not self-contained. Neither holds the suite's `solution`: that is
// run now, and its outputs go along.

// A folder for a student to work in. It has no hidden case and no secret.
Files student_kit(Suite suite, bool no_sandbox);

// What Gradescope's autograder zip holds, the whole suite included.
Files gradescope_kit(Suite suite, bool no_sandbox, bool release_hidden = false);

}  // namespace mazegrade
