// The log of a build, as compilers, linkers and make write it.
#pragma once

#include <string>
#include <string_view>

#include "model/result.hpp"

namespace mazegrade {

// Why there is no program to run: "the build failed", or that the files were refused.
std::string setback_of(const BuildResult& build);

// As much as a result keeps. However many warnings come first, the first error of a failed build is in it.
std::string kept_part_of(std::string_view log, bool built);

// The few lines that a report shows of a failed build.
std::string first_errors(std::string_view log);

}  // namespace mazegrade
