#pragma once

#include "language/language.hpp"

namespace mazegrade {

// Finds the script, and records for the launcher where its imports lie. The command checks the syntax of
// the script and of all that it is sure to import, unless the suite has its own.
BuildPlan plan_python_build(const Files& sources, const Suite& suite);

}  // namespace mazegrade
