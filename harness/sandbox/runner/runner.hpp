// The runner: a small, single-threaded process that serves one sandbox.
//
//   harness --socket--> runner --vfork--> make, or the student's program, and all that it starts
//
// The runner contains itself and installs the seccomp filter once; every command inherits both, and the
// runner's three standard streams, which are files in memory that the sandbox writes and reads. It holds no
// maze and no output, so a command's peak memory is its own. When the socket closes, as it does however the
// harness ends, the runner kills its command and exits.
#pragma once

namespace mazegrade {

// If this process was started as a runner, serves and never returns.
void serve_if_runner(int count, char** arguments);

}  // namespace mazegrade
