// Precompiled standard headers, which builds may read and only the harness makes.
#pragma once

#include <string>
#include <vector>

#include "compile/shortcuts/standard_headers.hpp"
#include "sandbox/containment.hpp"

namespace mazegrade {

// What the compilation of one source could have used, and the name of the file that it did use, if any.
struct HeaderRequest {
  std::string dialect{};
  HeaderSet headers = 0;
  std::string used{};
};

// Empty if builds could not read it.
fs::path precompiled_folder(const Containment& containment);

// The name of the file in `folder` that saves most. Empty if none fits.
std::string best_precompiled(const fs::path& folder, const HeaderRequest& request);

// How many builds this process may come to. Nothing is precompiled that they would not repay.
void expect_builds(std::size_t count);

// Requests come out of a student's box, and are not trusted. Returns false, and removes the file, if one that
// was used is damaged.
bool were_sound(const std::vector<HeaderRequest>& requests, const Containment& containment);
void consider_precompiling(const std::vector<HeaderRequest>& requests, const Containment& containment);

}  // namespace mazegrade
