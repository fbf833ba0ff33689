#pragma once

#include "course/new_suite.hpp"

namespace mazegrade {

// The same suite for a course in `language`. The points of a requirement that does not apply go to the group
// that it needs, so the total stays.
NewSuite in_language(NewSuite fresh, Language language);

}  // namespace mazegrade
