// Puts a maze to a command.
#pragma once

#include "language/language.hpp"
#include "maze/text/write.hpp"
#include "sandbox/sandbox.hpp"

namespace mazegrade {

// The command is as a suite's `run`. The launch refers to `delivery`.
Launch launch_in(const Sandbox& sandbox, Invocation invocation, const Delivery& delivery);

}  // namespace mazegrade
