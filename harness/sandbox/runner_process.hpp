// The harness's end of a runner. The only user of Boost.Process.
#pragma once

#include <array>

#include "sandbox/channel.hpp"
#include "support/descriptor.hpp"

namespace mazegrade {

class RunnerProcess {
 public:
  // The runner, and each command that it starts, has `streams` as its standard input, output and error.
  explicit RunnerProcess(const std::array<Descriptor, 3>& streams);

  // Waits until the runner has ended its command and itself.
  ~RunnerProcess();

  template <class Head>
  Reply ask(const Head& head, const std::vector<Words>& lists) {
    send_message(channel_.get(), head, lists);
    return await_reply();
  }

 private:
  Reply await_reply();

  Descriptor channel_;
  pid_t id_ = -1;
};

}  // namespace mazegrade
