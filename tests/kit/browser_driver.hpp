// What each browser has to do in a protocol of its own.
#pragma once

#include <sys/types.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/scratch.hpp"

namespace mazegrade::testing {

// A browser's process, with a fresh profile and a stream to it.
class BrowserDriver {
 public:
  BrowserDriver() = default;
  BrowserDriver(const BrowserDriver&) = delete;
  BrowserDriver& operator=(const BrowserDriver&) = delete;
  virtual ~BrowserDriver();

  virtual void open(const std::string& url) = 0;
  virtual std::string evaluate(const std::string& expression) = 0;
  virtual void press(std::string_view key) = 0;
  virtual void click(int x, int y) = 0;
  virtual void resize(int width, int height) = 0;
  virtual void emulate(std::string_view media, std::string_view colour_scheme) = 0;
  virtual std::string screenshot() = 0;  // A PNG, in base 64.
  virtual std::vector<std::string> problems() = 0;

 protected:
  const fs::path& profile() const { return profile_.path(); }

  // Runs a shell command with the profile as its home. Any `input` is its standard input.
  void start(const std::string& command, int input = -1);
  bool has_ended() const;
  [[noreturn]] void give_up() const;

  void talk_over(Descriptor channel);
  void send_bytes(std::string_view bytes);
  std::string receive_until(char end);  // Takes that too, but does not return it.
  std::string receive_bytes(std::size_t count);

 private:
  void receive_more();

  ScratchFolder profile_;
  Descriptor channel_;
  pid_t process_ = 0;
  std::string unread_;
};

std::unique_ptr<BrowserDriver> start_chromium();
std::unique_ptr<BrowserDriver> start_firefox();

}  // namespace mazegrade::testing
