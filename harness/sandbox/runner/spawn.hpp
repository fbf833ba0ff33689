#pragma once

#include "sandbox/runner/context.hpp"
#include "sandbox/runner/server_pipes.hpp"

namespace mazegrade {

// Starts the requested command as the leader of a new process group, under its limits.
pid_t spawn(const RunnerContext& context, const Message<Request>& request,
            const std::optional<ServerPipes>& pipes);

// Throws HostError if `signal` came from a limit of the host's that is tighter than the one asked for.
void check_host_limits(const Limits& limits, int signal);

// Throws HostError if a limit of the host's makes allocations fail below the one asked for.
void check_host_memory(const Limits& limits);

}  // namespace mazegrade
