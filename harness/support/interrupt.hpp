// Turns Ctrl-C and its kin into an exception, so that destructors clean up.
#pragma once

namespace mazegrade {

// Not a std::exception, so that nothing takes it for an error to report.
struct Interrupted {
  int signal = 0;
};

// Starts catching the signals. The descriptor becomes readable, for good, when one has come.
int watch_for_interrupts();

void throw_if_interrupted();

}  // namespace mazegrade
