#include "support/interrupt.hpp"

#include <sys/eventfd.h>

#include <atomic>
#include <csignal>

#include "support/error.hpp"

namespace mazegrade {
namespace {

std::atomic<int> received = 0;
std::atomic<int> alarm_bell = -1;

void note_signal(int signal) {
  received = signal;
  eventfd_write(alarm_bell, 1);
}

int install_handlers() {
  alarm_bell = checked(eventfd(0, EFD_CLOEXEC), "watch for interrupts");
  struct sigaction action {};
  action.sa_handler = note_signal;
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    struct sigaction earlier {};
    sigaction(signal, nullptr, &earlier);
    // Under nohup a hang-up stays ignored.
    if (signal != SIGHUP || earlier.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
  return alarm_bell;
}

}  // namespace

int watch_for_interrupts() {
  static const int descriptor = install_handlers();
  return descriptor;
}

void throw_if_interrupted() {
  if (received != 0) throw Interrupted{received};
}

}  // namespace mazegrade
