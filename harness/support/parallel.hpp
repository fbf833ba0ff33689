#pragma once

#include <cstddef>
#include <functional>

namespace mazegrade {

// The CPUs that this process may use, by its affinity and its container's quota.
int usable_cpus();

// Calls task(0) ... task(count - 1), starting them in order, on at most `jobs` threads.
// The first exception stops new tasks from starting, and is thrown once the others have ended.
void parallel_for(std::size_t count, int jobs, const std::function<void(std::size_t)>& task);

}  // namespace mazegrade
