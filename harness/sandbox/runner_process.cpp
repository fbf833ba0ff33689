#include "sandbox/runner_process.hpp"

// Containers may run on kernels that have no pidfd.
#define BOOST_PROCESS_V2_DISABLE_PIDFD_OPEN
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <boost/asio/io_context.hpp>
#include <boost/process/v2/process.hpp>
#include <csignal>
#include <mutex>

#include "sandbox/runner/runner.hpp"
#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace mazegrade {
namespace {

namespace process = boost::process::v2;

// The runner is this very program, so any program that links the sandbox can be one, with no file beside it.
[[gnu::constructor(101)]] void before_main(int count, char** arguments) { serve_if_runner(count, arguments); }

// Boost 1.81's own bind_fd lacks a return statement.
struct PassDescriptors {
  const std::array<Descriptor, 3>& streams;
  int channel;

  template <class Launcher, class... Rest>
  boost::system::error_code on_setup(Launcher& launcher, const Rest&...) {
    static constexpr const char* no_variables = nullptr;
    launcher.env = &no_variables;
    launcher.fd_whitelist.push_back(channel);
    return {};
  }

  template <class Launcher, class... Rest>
  boost::system::error_code on_exec_setup(Launcher&, const Rest&...) {
    bool passed = fcntl(channel, F_SETFD, 0) == 0;
    for (int stream = 0; stream < 3; ++stream) passed = passed && dup2(streams[stream].get(), stream) >= 0;
    return {passed ? 0 : errno, boost::system::system_category()};
  }
};

pid_t launch(const PassDescriptors& descriptors) {
  // Boost's launcher is not safe beside another: its pipe is inheritable, and it swaps the SIGCHLD handler.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  const std::string channel = std::to_string(descriptors.channel);
  std::array<const char*, 3> arguments{runner_name, channel.c_str(), nullptr};
  try {
    boost::asio::io_context context;
    return process::default_process_launcher()(context.get_executor(), "/proc/self/exe", arguments.data(),
                                               PassDescriptors(descriptors))
        .detach()
        .id();
  } catch (const boost::system::system_error& error) {
    throw HostError("cannot start a process: " + error.code().message());
  }
}

}  // namespace

RunnerProcess::RunnerProcess(const std::array<Descriptor, 3>& streams) {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "make a socket pair");
  channel_ = Descriptor(ends[0]);
  const Descriptor far_end(ends[1]);
  id_ = launch({streams, far_end.get()});
}

RunnerProcess::~RunnerProcess() {
  shutdown(channel_.get(), SHUT_RDWR);
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

Reply RunnerProcess::await_reply() {
  std::array<pollfd, 2> events{{{channel_.get(), POLLIN, 0}, {watch_for_interrupts(), POLLIN, 0}}};
  while (events[0].revents == 0) {
    poll(events.data(), events.size(), -1);
    throw_if_interrupted();
  }
  const auto reply = receive_message<Reply>(channel_.get());
  if (!reply) throw HostError("the process that runs submissions was killed");
  if (!reply->lists.empty()) throw HostError(reply->lists.front().at(0));
  return reply->head;
}

}  // namespace mazegrade
