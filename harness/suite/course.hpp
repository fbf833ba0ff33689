// A course's own copy of a built-in suite.
#pragma once

#include "maze/maze.hpp"
#include "support/files.hpp"

namespace mazegrade {

// suite.yaml with a fresh secret, its schema, and the files that the course provides.
Files new_course_files(const Kind& kind);

}  // namespace mazegrade
