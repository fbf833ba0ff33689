// Hints on code that does not fit the course's files, or does not link.
#pragma once

#include "feedback/failed_build.hpp"

namespace mazegrade {

Hint unmet_interface(const FailedBuild& failure);
Hint second_main(const FailedBuild& failure);
Hint defined_twice(const FailedBuild& failure);
Hint never_defined(const FailedBuild& failure);

}  // namespace mazegrade
