#include "classroom/markers.hpp"

#include <netinet/in.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <nlohmann/json.hpp>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade::testing {

nlohmann::json Reply::json() const { return Ran{.output = body, .errors = head}.json(); }

MarkingServer::MarkingServer(const Workspace& workspace, const std::string& arguments) {
  // It ends by itself, should this test be killed.
  std::string script = formatted(
      "cd {0} && ulimit -t 300 && exec setpriv --pdeathsig KILL {1}/bin/mazegrade mark {2} >{3}/output "
      "2>{3}/errors",
      shell_word(workspace.path().native()), shell_word(build_folder().native()), arguments,
      shell_word(streams_.path().native()));
  std::string shell = "sh";
  std::string option = "-c";
  const std::array<char*, 4> words{shell.data(), option.data(), script.data(), nullptr};
  errno = posix_spawnp(&process_, "sh", nullptr, nullptr, words.data(), environ);
  checked(errno == 0 ? 0 : -1, "start mazegrade mark");
  constexpr std::string_view host = "http://127.0.0.1:";
  for (int wait = 0; wait < 6000 && read_if_any(streams_.path() / "errors").empty(); ++wait, usleep(10'000)) {
    const std::string output = read_if_any(streams_.path() / "output");
    if (!contains(output, "Ctrl-C")) continue;
    const std::vector<std::string_view> parts =
        split(std::string_view(output).substr(output.find(host) + host.size()), '/');
    port_ = std::stoi(std::string(parts.at(0)));
    secret_ = parts.at(1);
    return;
  }
  throw HostError("mazegrade mark printed no link: " + stop(SIGKILL).errors);
}

int MarkingServer::end(int signal) {
  if (process_ == 0) return 0;
  int status = 0;
  kill(process_, signal);
  waitpid(std::exchange(process_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Ran MarkingServer::stop(int signal) {
  const int status = end(signal);
  return {status, read_file(streams_.path() / "output"), read_file(streams_.path() / "errors")};
}

void MarkingServer::paused(const std::function<void()>& meanwhile) const {
  if (process_ == 0) throw HostError("mazegrade mark has ended");
  checked(kill(process_, SIGSTOP), "pause mazegrade mark");
  meanwhile();
  checked(kill(process_, SIGCONT), "resume mazegrade mark");
}

std::string MarkingServer::link() const { return formatted("http://127.0.0.1:{}/{}/", port_, secret_); }

Reply MarkingServer::send(std::string_view bytes) const {
  const Descriptor channel(checked(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "open a socket"));
  const timeval patience{.tv_sec = 60, .tv_usec = 0};
  setsockopt(channel.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  const sockaddr_in address{AF_INET, htons(port_), {htonl(INADDR_LOOPBACK)}, {}};
  checked(connect(channel.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), "connect");
  checked(::send(channel.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL), "send");
  const std::string text = read_descriptor(channel.get(), "the reply", 64 * MiB);
  const std::size_t gap = text.find("\r\n\r\n");
  if (gap == std::string::npos) return {};
  return {std::stoi(text.substr(text.find(' '))), text.substr(0, gap), text.substr(gap + 4)};
}

Reply MarkingServer::post(const std::string& address, const std::string& json) const {
  return send(
      formatted("POST /{}/{} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nContent-Type: "
                "application/json\r\nContent-Length: {}\r\n\r\n{}",
                secret_, address, port_, json.size(), json));
}

nlohmann::json MarkingServer::work_of(const std::string& label) const {
  const nlohmann::json news = post("news", "{}").json();
  for (const nlohmann::json& team : news.at("roster")) {
    if (contains(team.at("label").get<std::string>(), label))
      return post("work", nlohmann::json{{"showing", team.at("key")}}.dump()).json();
  }
  throw HostError("the page does not list " + label);
}

Reply MarkingServer::act(const std::string& label, const std::string& action) const {
  const nlohmann::json shown = work_of(label);
  nlohmann::json message{{"team", shown.at("news").at("sheet").at("team")},
                         {"submission", shown.at("work").at("submission")},
                         {"file", shown.at("work").at("files").at(0).at("key")}};
  message.update(nlohmann::json::parse(action));
  return post("save", message.dump());
}

void Marker::open(const MarkingServer& server) {
  browser.visit(server.link());
  settle();
}

void Marker::strike(char key) {
  static const std::map<char, std::string> names{
      {'\n', "Enter"}, {'\t', "Tab"}, {'\x1b', "Escape"}, {'\b', "Backspace"}};
  browser.press(names.contains(key) ? names.at(key) : std::string(1, key));
}

void Marker::press(std::string_view keys) {
  for (const char key : keys) {
    strike(key);
    settle();
  }
}

void Marker::press_ahead_of(const MarkingServer& server, std::string_view keys) {
  server.paused([&] {
    for (const char key : keys) strike(key);
  });
  settle();
}

void Marker::find(const std::string& label) {
  press("/");
  browser.type(label);
  press("\n");
}

void Marker::comment(int line, const std::string& text) {
  browser.click(formatted(".line[data-line='{}']", line));
  press("c");
  browser.type(text);
  press("\n");
}

std::string Marker::points() {
  return browser.evaluate(
      "Array.from(document.querySelectorAll('#sheet input'), box => box.value).join('|')");
}

}  // namespace mazegrade::testing
