#include "kit/browser.hpp"

#include <chrono>
#include <nlohmann/json.hpp>

#include "kit/browser_driver.hpp"
#include "kit/workspace.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

std::string all_matching(const std::string& selector) {
  return formatted("Array.from(document.querySelectorAll({}))", nlohmann::json(selector).dump());
}

std::string first_matching(const std::string& selector) { return all_matching(selector) + "[0]"; }

std::string on_screen(const std::string& selector) {
  return formatted(R"((one => {{
    const box = one.getBoundingClientRect(), line = one.getClientRects()[0];
    return box.height > 0 && box.top > -1 && box.left > -1 && box.bottom < innerHeight + 1 && box.right < innerWidth + 1 &&
           one.contains(document.elementFromPoint(line.x + line.width / 2, line.y + line.height / 2));
  }})({}))",
                   first_matching(selector));
}

// Differs from one page to the next, and from one place in a page to another.
constexpr std::string_view page_identity = "performance.timeOrigin + location.href";

// On its way from one page to the next, Firefox passes through about:blank.
std::string has_left(const std::string& page) {
  return formatted("{} != {} && location.protocol != 'about:' && document.readyState == 'complete'",
                   page_identity, nlohmann::json(page).dump());
}

}  // namespace

Browser::Browser(Engine engine)
    : engine_(engine), driver_(engine == Engine::chromium ? start_chromium() : start_firefox()) {
  resize(desktop);
}

Browser::~Browser() = default;

void Browser::wait_until(const std::string& condition) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  for (std::string answer; answer != "true";) {
    if (std::chrono::steady_clock::now() > end)
      throw HostError(formatted("in vain: {}: {}", condition, answer));
    if (!answer.empty()) usleep(20'000);
    try {
      answer = evaluate(condition);
    } catch (const HostError& error) {
      answer = error.what();  // There is no page to ask while one gives way to the next.
    }
  }
}

void Browser::open(const fs::path& page) { visit("file://" + fs::absolute(page).native()); }

void Browser::visit(const std::string& url) {
  const std::string before = evaluate(std::string(page_identity));
  driver_->open(url);
  wait_until(has_left(before));
}

void Browser::follow(const std::string& link) {
  const std::string before = evaluate(std::string(page_identity));
  click(link);
  wait_until(has_left(before));
}

void Browser::back() {
  const std::string before = evaluate(std::string(page_identity));
  evaluate("setTimeout(() => history.back(), 50)");
  wait_until(has_left(before));
}

std::string Browser::evaluate(const std::string& expression) {
  return driver_->evaluate(formatted("String({})", expression));
}

std::string Browser::text_of(const std::string& selector) {
  return evaluate(first_matching(selector) + ".innerText");
}

std::string Browser::texts_of(const std::string& selector) {
  return evaluate(all_matching(selector) +
                  ".filter(one => one.checkVisibility()).map(one => one.textContent).join('|')");
}

int Browser::count(const std::string& selector) {
  return std::stoi(evaluate(all_matching(selector) + ".length"));
}

bool Browser::is_on_screen(const std::string& selector) { return evaluate(on_screen(selector)) == "true"; }

void Browser::wait_to_see(const std::string& selector) { wait_until(on_screen(selector)); }

void Browser::click(const std::string& selector) {
  const nlohmann::json point = nlohmann::json::parse(evaluate(formatted(R"((one => {{
    one.scrollIntoView({{block: 'center', inline: 'end'}});
    const line = one.getClientRects()[0];
    return JSON.stringify([line.x + line.width / 2, line.y + line.height / 2].map(Math.floor));
  }})({}))",
                                                                        first_matching(selector))));
  driver_->click(point[0], point[1]);
}

void Browser::press(std::string_view key) { driver_->press(key); }

void Browser::type(std::string_view text) {
  for (const char& letter : text) press({&letter, 1});
}

void Browser::resize(Screen screen) {
  screen_ = screen;
  driver_->resize(screen.width, screen.height);
  wait_until(formatted("innerWidth == {} && innerHeight == {}", screen.width, screen.height));
}

void Browser::emulate(std::string_view media, std::string_view colour_scheme) {
  driver_->emulate(media, colour_scheme);
  wait_until(formatted(
      "matchMedia('print, screen and (prefers-color-scheme: {})').matches && matchMedia('{}').matches",
      colour_scheme, media));
}

void Browser::screenshot(std::string_view name) {
  const fs::path folder = environment_value("MAZEGRADE_SCREENSHOTS");
  if (folder.empty()) return;
  write_file(folder / formatted("{}-{}-{}.png", name, screen_.name,
                                engine_ == Engine::chromium ? "chromium" : "firefox"),
             Workspace().run("base64 -d", driver_->screenshot()).output);
}

std::vector<std::string> Browser::problems() {
  evaluate("0");  // What the page has said so far arrives before this answer does.
  return driver_->problems();
}

}  // namespace mazegrade::testing
