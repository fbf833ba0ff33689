// A running `mazegrade mark`, and a marker who uses its page in a real browser.
#pragma once

#include <sys/types.h>

#include <csignal>
#include <functional>

#include "kit/browser.hpp"
#include "kit/workspace.hpp"

namespace mazegrade::testing {

struct Reply {
  int status = 0;
  std::string head{};
  std::string body{};

  nlohmann::json json() const;
};

class MarkingServer {
 public:
  // Starts `mazegrade mark ARGUMENTS` in the workspace, and waits for its link.
  explicit MarkingServer(const Workspace& workspace, const std::string& arguments = "results");
  MarkingServer(const MarkingServer&) = delete;
  MarkingServer& operator=(const MarkingServer&) = delete;
  ~MarkingServer() { end(SIGKILL); }

  // As Ctrl-C does, after which it writes the grades. Or with SIGKILL, as a crash would.
  Ran stop(int signal = SIGINT);

  // It answers nothing while `meanwhile` runs.
  void paused(const std::function<void()>& meanwhile) const;

  std::string link() const;
  int port() const { return port_; }
  const std::string& secret() const { return secret_; }

  // These do without a browser.
  Reply send(std::string_view bytes) const;
  Reply post(const std::string& address, const std::string& json) const;
  nlohmann::json work_of(const std::string& label) const;  // Of the first team whose label has that in it.
  Reply act(const std::string& label, const std::string& action) const;  // See marking/actions.cpp.

 private:
  int end(int signal);

  ScratchFolder streams_;
  pid_t process_ = 0;
  int port_ = 0;
  std::string secret_;
};

// Each of these returns when the page has had all its answers from the server.
class Marker {
 public:
  Marker(Engine engine, const MarkingServer& server) : browser(engine) { open(server); }

  void open(const MarkingServer& server);

  // A key for each character, with \n for Enter, \t for Tab and \x1b for Escape: "12\n" gives the first two
  // deductions, and goes to the next unmarked student.
  void press(std::string_view keys);

  // The same, but the server answers nothing until the last key is down.
  void press_ahead_of(const MarkingServer& server, std::string_view keys);

  void find(const std::string& label);
  void comment(int line, const std::string& text);  // In the first file.

  std::string student() { return browser.text_of("#who"); }
  std::string points();  // Of each item, with | between.

  Browser browser;

 private:
  void strike(char key);
  void settle() { browser.wait_until("document.body.dataset.busy == 'false'"); }
};

}  // namespace mazegrade::testing
