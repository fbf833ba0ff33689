// The seccomp filter: no network, no tracing, no leaving the process group, nothing unlisted.
#pragma once

#include <cstdint>

#include "sandbox/containment.hpp"
#include "support/descriptor.hpp"

namespace mazegrade {

// The runner installs the filter on itself, once, so that a case pays nothing for it. Its own calls get
// through by carrying `pass`, a random number, in an argument that the kernel ignores: the third of clone,
// and the sixth of any other. A submission can read neither the filter nor the runner's memory.
struct Filter {
  std::uint64_t pass = 0;
  Descriptor questions{};  // Calls that the filter leaves to the supervisor. Some hosts have none.

  long call(long number, long first, long second = 0, long third = 0, long fourth = 0, long fifth = 0) const {
    return syscall(number, first, second, third, fourth, fifth, pass);
  }
};

Filter install_filter(ContainmentKind kind);

}  // namespace mazegrade
