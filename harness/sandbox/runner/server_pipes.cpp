#include "sandbox/runner/server_pipes.hpp"

#include <fcntl.h>

#include <array>

#include "sandbox/layout.hpp"
#include "support/error.hpp"

namespace mazegrade {

ServerPipes::Pipe::Pipe() {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  reading = Descriptor(ends[0]);
  writing = Descriptor(ends[1]);
}

ServerPipes::ServerPipes() {
  // Whatever the server does with its ends, the runner must not wait on its own.
  for (const int own_end : {starts_.writing.get(), statuses()})
    checked(fcntl(own_end, F_SETFL, O_NONBLOCK), "set up a pipe");
}

bool ServerPipes::hand_over() const {
  return dup2(starts_.reading.get(), start_descriptor) >= 0 &&
         dup2(statuses_.writing.get(), status_descriptor) >= 0;
}

// A server that has let the pipe fill up is stopped as idle.
void ServerPipes::start_case() const {
  [[maybe_unused]] const auto sent = write(starts_.writing.get(), "", 1);
}

std::optional<int> ServerPipes::take_status() const {
  unsigned char status = 0;
  return read(statuses(), &status, 1) == 1 ? std::optional<int>(status) : std::nullopt;
}

std::optional<CaseEnd> ServerPipes::take_case_end() const {
  CaseEnd end;
  return read(statuses(), &end, sizeof end) == sizeof end ? std::optional(end) : std::nullopt;
}

}  // namespace mazegrade
