#include "kit/browser.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <nlohmann/json.hpp>

#include "kit/workspace.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade::testing {
namespace {

using Json = nlohmann::json;

// Chromium reads commands from descriptor 3 and answers on 4. As root it will not start with its sandbox on.
pid_t start_chromium(int channel, const fs::path& profile) {
  std::string command = formatted(
      "HOME={0} TMPDIR={0} exec \"${{CHROMIUM:-chromium}}\" --headless --remote-debugging-pipe "
      "--user-data-dir={0} "
      "--disable-gpu --no-first-run --disable-background-networking --disable-component-update "
      "--disable-sync "
      "--disable-quic --host-resolver-rules='MAP * ~NOTFOUND' --hide-scrollbars {1} about:blank "
      "3<&0 4<&0 </dev/null >{0}/log 2>&1",
      shell_word(profile.native()), geteuid() == 0 ? "--no-sandbox" : "");
  std::string shell = "sh";
  std::string option = "-c";
  const std::array<char*, 4> arguments{shell.data(), option.data(), command.data(), nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
  pid_t process = 0;
  errno = posix_spawnp(&process, "sh", &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return checked(errno == 0 ? process : -1, "start Chromium");
}

}  // namespace

Browser::Browser() {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "make a channel");
  channel_ = Descriptor(ends[0]);
  const timeval patience{.tv_sec = 120, .tv_usec = 0};
  setsockopt(channel_.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  process_ = start_chromium(Descriptor(ends[1]).get(), profile_.path());

  const Json tab = call("Target.createTarget", {{"url", "about:blank"}});
  session_ = call("Target.attachToTarget", {{"targetId", tab["targetId"]}, {"flatten", true}})["sessionId"];
  for (const char* domain : {"Page", "Runtime", "Log", "Network"})
    call(formatted("{}.enable", domain), Json::object());
  resize(1200, 900);
}

Browser::~Browser() {
  kill(process_, SIGTERM);
  waitpid(process_, nullptr, 0);
}

Json Browser::receive() {
  for (std::size_t searched = 0; unread_.find('\0', searched) == std::string::npos;) {
    searched = unread_.size();
    std::array<char, 65536> bytes{};
    const ssize_t count = read(channel_.get(), bytes.data(), bytes.size());
    if (count <= 0) throw HostError("Chromium does not answer:\n" + clip(read_file(profile_.path() / "log")));
    unread_.append(bytes.data(), count);
  }
  Json message = Json::parse(unread_.c_str());
  unread_.erase(0, unread_.find('\0') + 1);

  const std::string event = message.value("method", "");
  const Json& details = message["params"];
  if (event == "Page.loadEventFired") loaded_ = true;
  if (event == "Page.javascriptDialogOpening") throw HostError("the page opened a dialog: " + details.dump());
  if (event == "Runtime.exceptionThrown" ||
      (event == "Log.entryAdded" && details["entry"]["level"] == "error") ||
      (event == "Network.requestWillBeSent" && details["type"] != "Document")) {
    problems_.push_back(details.dump());
  }
  return message;
}

Json Browser::call(std::string_view method, const Json& parameters) {
  Json request{{"id", ++calls_}, {"method", method}, {"params", parameters}};
  if (!session_.empty()) request["sessionId"] = session_;
  const std::string bytes = request.dump() + '\0';
  send(channel_.get(), bytes.data(), bytes.size(),
       MSG_NOSIGNAL);  // A failure shows in receive(), with the log.
  Json answer = receive();
  while (answer.value("id", 0) != calls_) answer = receive();
  if (answer.contains("error")) throw HostError(formatted("{}: {}", method, answer["error"].dump()));
  return answer["result"];
}

void Browser::open(const fs::path& page) {
  problems_.clear();
  const Json answer = call("Page.navigate", {{"url", "file://" + fs::absolute(page).native()}});
  if (answer.contains("errorText")) throw HostError(formatted("{}: {}", page.native(), answer.dump()));
  for (loaded_ = false; !loaded_;) receive();
}

std::string Browser::evaluate(const std::string& expression) {
  const Json answer = call("Runtime.evaluate", {{"expression", formatted("String({})", expression)}});
  if (answer.contains("exceptionDetails")) throw HostError(formatted("{}: {}", expression, answer.dump()));
  return answer["result"]["value"];
}

std::string Browser::text_of(const std::string& selector) {
  return evaluate(formatted("document.querySelector({}).innerText", Json(selector).dump()));
}

void Browser::press(std::string_view key) {
  const std::map<std::string_view, int> codes{{"Tab", 9},         {"Enter", 13},     {"End", 35},
                                              {"Home", 36},       {"ArrowLeft", 37}, {"ArrowUp", 38},
                                              {"ArrowRight", 39}, {"ArrowDown", 40}};
  for (const char* type : {"keyDown", "keyUp"}) {
    call("Input.dispatchKeyEvent", {{"type", type},
                                    {"key", key},
                                    {"windowsVirtualKeyCode", codes.at(key)},
                                    {"text", key == "Enter" ? "\r" : ""}});
  }
}

void Browser::resize(int width, int height) {
  call("Emulation.setDeviceMetricsOverride",
       {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", false}});
}

void Browser::emulate(std::string_view media, std::string_view colour_scheme) {
  const Json scheme{{"name", "prefers-color-scheme"}, {"value", colour_scheme}};
  call("Emulation.setEmulatedMedia", {{"media", media}, {"features", Json::array({scheme})}});
}

void Browser::screenshot(const fs::path& file) {
  const std::string encoded = call("Page.captureScreenshot", {{"captureBeyondViewport", true}})["data"];
  write_file(file, Workspace().run("base64 -d", encoded).output);
}

}  // namespace mazegrade::testing
