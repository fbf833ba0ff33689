#pragma once

#include "sandbox/channel.hpp"
#include "sandbox/runner/filter.hpp"

namespace mazegrade {

// What a runner has set up once, for all of its runs.
struct RunnerContext {
  int channel = -1;
  Setup setup{};
  Words writable{};          // As in `writable_folders`, by the paths that commands see.
  Descriptor child_ended{};  // Readable after a SIGCHLD.
  Filter filter{};
};

}  // namespace mazegrade
