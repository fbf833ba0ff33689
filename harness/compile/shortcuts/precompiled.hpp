// Which standard headers to precompile for g++, and which of them a source may use.
#pragma once

#include <string>
#include <vector>

#include "compile/shortcuts/header_cache.hpp"
#include "compile/shortcuts/standard_headers.hpp"

namespace mazegrade {

// What the compilation of one source could have used, and the name of the file that it did use, if any.
struct HeaderRequest {
  std::string dialect{};
  HeaderSet headers = 0;
  std::string used{};
};

// The name of the file in `folder` that saves most. Empty if none fits.
std::string best_precompiled(const fs::path& folder, const HeaderRequest& request);

// How many builds this process may come to. Nothing is precompiled that they would not repay.
// Without a count, headers are precompiled for a student who keeps building with them.
void expect_builds(std::size_t count);

// Requests come out of a student's sandbox, and are not trusted. Returns false, and removes the file, if one
// that was used is damaged.
bool were_sound(const std::vector<HeaderRequest>& requests, const Containment& containment);
void consider_precompiling(std::vector<HeaderRequest> requests, const Containment& containment);

}  // namespace mazegrade
