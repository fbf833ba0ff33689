#pragma once

#include "compile/build.hpp"
#include "model/result.hpp"

namespace mazegrade {

// Names the usual reasons for a failed build. `sources` has the course's files laid over it.
std::vector<Finding> build_hints(const Files& sources, const Build& failed, const Suite& suite);

}  // namespace mazegrade
