// The files that travel inside the program: cases/, reference/, ci/templates/ and every harness/*/assets/.
// They are named by their path in the repository.
#pragma once

#include <string_view>
#include <vector>

#include "support/files.hpp"

namespace mazegrade {

std::string_view asset(std::string_view name);
std::vector<std::string_view> asset_names();

// Those below `folder`, named relative to it. One that starts with "#!" is executable.
Files assets_in(std::string_view folder);

}  // namespace mazegrade
