// Kits: this program with a suite, and all else that it takes to grade somewhere else.
#pragma once

#include <string>

#include "support/files.hpp"

namespace mazegrade {

// Each takes what --suite takes, and throws HostError if this program is not self-contained.

// A folder for a student to work in. It has no hidden case and no secret.
Files student_kit(const std::string& suite_name);

// What Gradescope's autograder zip holds, the whole suite included.
Files gradescope_kit(const std::string& suite_name);

}  // namespace mazegrade
