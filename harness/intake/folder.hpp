// The entries of a folder on disk.
#pragma once

#include <vector>

#include "intake/entry.hpp"
#include "support/files.hpp"

namespace mazegrade {

// Visits all that is below `folder` in order of name, less what is `ignored`. It follows no link, and does
// not enter clutter such as .git. The entries can be read later. What cannot be read throws when it is.
void walk_folder(const fs::path& folder, const std::vector<fs::path>& ignored, const Visit& visit);

}  // namespace mazegrade
