#pragma once

#include "sandbox/runner/context.hpp"

namespace mazegrade {

// Runs one command to its end or to a limit, and leaves none of its processes behind. A server's cases
// are answered and asked for in here, and what is returned answers the one that it did not live through.
Reply run_and_watch(const RunnerContext& context, const Message<Request>& request);

}  // namespace mazegrade
