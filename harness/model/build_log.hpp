// The log of a build, as compilers, linkers and make write it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"

namespace mazegrade {

// Why there is no program to run: "the build failed", or that the files were refused.
std::string build_failure_of(const BuildResult& build);

// As much as a result keeps. However many warnings come first, the first error of a failed build is in it.
std::string kept_part_of(std::string_view log, bool built);

// The few lines that a report shows of a failed build.
std::string first_errors(std::string_view log);

// The commands that make or a shell could not find, as a build's log tells.
std::vector<std::string_view> commands_not_found(std::string_view log);

}  // namespace mazegrade
