#pragma once

#include <string_view>

namespace mazegrade {

std::string_view version();

// Whether this program needs no shared library, so that a copy runs on any Linux of its architecture.
bool is_self_contained();

}  // namespace mazegrade
