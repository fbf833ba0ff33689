// A real, headless browser, for tests of the pages that we write.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"

namespace mazegrade::testing {

enum class Engine { chromium, firefox };

struct Screen {
  const char* name;
  int width;
  int height;
};
inline constexpr Screen desktop{"desktop", 1280, 720};
inline constexpr Screen phone{"phone", 360, 640};

class BrowserDriver;

// Starting one takes a few seconds; a test can open many pages in it. It is $CHROMIUM or else `chromium`, or
// $FIREFOX or else `firefox-esr` or `firefox`. One that is not there throws, and so fails the test.
class Browser {
 public:
  explicit Browser(Engine engine);
  ~Browser();

  // These return once the page has loaded.
  void open(const fs::path& page);
  void visit(const std::string& url);
  void follow(const std::string& link);  // Clicks it.
  void back();

  // The value of a JavaScript expression, as String() gives it. Throws if the expression does.
  std::string evaluate(const std::string& expression);

  // Throws unless a JavaScript expression comes to be true.
  void wait_until(const std::string& condition);

  // These take a CSS selector. Where they need one element, it is the first that matches.
  std::string text_of(const std::string& selector);   // As a reader sees it.
  std::string texts_of(const std::string& selector);  // Of all that are displayed, with | between.
  int count(const std::string& selector);
  bool is_on_screen(const std::string& selector);  // All of it, with no scrolling, and not covered.
  void wait_to_see(const std::string& selector);   // Throws unless that comes about.
  void click(const std::string& selector);         // With the mouse, after scrolling to it.

  // A real key press: a character, or Tab, Enter, Escape, Backspace, Home, End, or ArrowLeft and its kin.
  void press(std::string_view key);
  void type(std::string_view text);  // In ASCII, a key at a time.

  // These last from page to page.
  void resize(Screen screen);
  void emulate(std::string_view media,
               std::string_view colour_scheme);  // "screen" or "print"; "dark" or "light"

  // With MAZEGRADE_SCREENSHOTS=FOLDER, leaves a picture of the screen there, to be looked at.
  void screenshot(std::string_view name);

  // Since the page was opened: uncaught exceptions, and other errors in the console, such as a request that
  // the page's policy refused. A dialog throws.
  std::vector<std::string> problems();

 private:
  Engine engine_;
  Screen screen_ = desktop;
  std::unique_ptr<BrowserDriver> driver_;
};

}  // namespace mazegrade::testing
