#pragma once

#include "sandbox/runner/filter.hpp"

namespace mazegrade {

// From now on, this process and all that it starts get SIGSYS where they ask for more memory at once than
// the host has, a request that would otherwise just fail. It allocates nothing.
bool trap_huge_allocations(const Filter& filter);

}  // namespace mazegrade
