#pragma once

#include "sandbox/runner/station.hpp"

namespace mazegrade {

// Runs one command to its end or to a limit, and leaves none of its processes behind.
Reply run_and_watch(const Station& station, const Message<Request>& request);

}  // namespace mazegrade
