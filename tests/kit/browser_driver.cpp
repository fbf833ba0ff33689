#include "kit/browser_driver.hpp"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade::testing {

BrowserDriver::~BrowserDriver() {
  if (process_ == 0) return;
  kill(process_, SIGTERM);
  waitpid(process_, nullptr, 0);
}

void BrowserDriver::start(const std::string& command, int input) {
  write_file(profile() / "log", "");
  std::string script = formatted("export HOME={0} TMPDIR={0}; exec >{0}/log 2>&1; exec {1}",
                                 shell_word(profile().native()), command);
  std::string shell = "sh";
  std::string option = "-c";
  const std::array<char*, 4> arguments{shell.data(), option.data(), script.data(), nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (input >= 0) posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  pid_t process = 0;
  errno = posix_spawnp(&process, "sh", &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  process_ = checked(errno == 0 ? process : -1, "start a browser");
}

// It is left to be reaped, so that its id stays ours.
bool BrowserDriver::has_ended() const {
  siginfo_t ending{};
  return waitid(P_PID, process_, &ending, WEXITED | WNOHANG | WNOWAIT) < 0 || ending.si_pid != 0;
}

void BrowserDriver::give_up() const {
  throw HostError("the browser does not answer; `ci/setup tests` installs it:\n" +
                  clip(read_file(profile() / "log")));
}

void BrowserDriver::talk_over(Descriptor channel) {
  channel_ = std::move(channel);
  const timeval patience{.tv_sec = 120, .tv_usec = 0};
  setsockopt(channel_.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
}

// A failure shows in the next read, with the log.
void BrowserDriver::send_bytes(std::string_view bytes) {
  send(channel_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

void BrowserDriver::receive_more() {
  std::array<char, 65536> bytes{};
  const ssize_t count = read(channel_.get(), bytes.data(), bytes.size());
  if (count <= 0) give_up();
  unread_.append(bytes.data(), count);
}

std::string BrowserDriver::receive_until(char end) {
  while (unread_.find(end) == std::string::npos) receive_more();
  std::string bytes = receive_bytes(unread_.find(end) + 1);
  bytes.pop_back();
  return bytes;
}

std::string BrowserDriver::receive_bytes(std::size_t count) {
  while (unread_.size() < count) receive_more();
  std::string bytes = unread_.substr(0, count);
  unread_.erase(0, count);
  return bytes;
}

}  // namespace mazegrade::testing
