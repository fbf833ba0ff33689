// Headless Chromium, driven through its DevTools protocol, for tests of the pages that we write.
#pragma once

#include <sys/types.h>

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "support/scratch.hpp"

namespace mazegrade::testing {

// Starting one takes a second or so; a test can open many pages in it. It is $CHROMIUM, or else `chromium`.
class Browser {
 public:
  Browser();
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  ~Browser();

  // Returns once the page has loaded.
  void open(const fs::path& page);

  // The value of a JavaScript expression, as String() gives it. Throws if the expression does.
  std::string evaluate(const std::string& expression);

  // The text that a reader sees in the first element that matches.
  std::string text_of(const std::string& selector);

  // A real key press: Tab, Enter, Home, End, or ArrowLeft and its kin.
  void press(std::string_view key);

  // These last from page to page.
  void resize(int width, int height);
  void emulate(std::string_view media,
               std::string_view colour_scheme);  // "screen" or "print"; "dark" or "light"

  // The whole page, as a PNG.
  void screenshot(const fs::path& file);

  // Since the page was opened: uncaught exceptions, errors in the console, dialogs, and requests for other
  // files.
  const std::vector<std::string>& problems() const { return problems_; }

 private:
  nlohmann::json call(std::string_view method, const nlohmann::json& parameters);
  nlohmann::json receive();

  ScratchFolder profile_;
  Descriptor channel_;
  pid_t process_ = 0;
  int calls_ = 0;
  bool loaded_ = false;
  std::string session_;
  std::string unread_;
  std::vector<std::string> problems_;
};

}  // namespace mazegrade::testing
