// Reads the commands that make says it would run, without running any of them.
#pragma once

#include <string>
#include <vector>

#include "compile/build.hpp"

namespace mazegrade {

// Each with the folder that it runs in. It follows `cd`, and expands `*` among `sources`. Quotes are dropped,
// and variables stay as they are written.
std::vector<Compilation> steps_in(std::string script, const Files& sources);

}  // namespace mazegrade
