// Firefox, driven through Marionette, which is built into it and listens on the loopback address.
#include <arpa/inet.h>
#include <sys/socket.h>

#include <nlohmann/json.hpp>

#include "kit/browser_driver.hpp"
#include "support/error.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

// It picks a free port, and looks up no host.
constexpr std::string_view preferences = R"(
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("general.smoothScroll", false);
)";

class Firefox final : public BrowserDriver {
  using Json = nlohmann::json;

 public:
  // System access is for the size of the page, since no window is as narrow as a phone, and for the console.
  Firefox() {
    write_file(profile() / "user.js", preferences);
    start(
        R"sh(env MOZ_REMOTE_ALLOW_SYSTEM_ACCESS=1 "${FIREFOX:-$(command -v firefox-esr || echo firefox)}" )sh"
        R"(--headless --marionette --no-remote --profile "$HOME" about:blank </dev/null)");
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port());
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    Descriptor channel(checked(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket"));
    checked(connect(channel.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
            "reach Firefox");
    talk_over(std::move(channel));
    receive();  // Its greeting.
    call("WebDriver:NewSession", Json::object());
  }

  void open(const std::string& url) override {
    in_window("Services.console.reset()");
    call("WebDriver:Navigate", {{"url", url}});
  }

  // A script has no value if its page is left meanwhile.
  std::string evaluate(const std::string& expression) override {
    const Json value = run("return " + expression);
    return value.is_null() ? "" : value.get<std::string>();
  }

  // WebDriver has a private character for each key.
  void press(std::string_view key) override {
    const std::map<std::string_view, std::string_view> codes{
        {"Backspace", "\uE003"}, {"Tab", "\uE004"},       {"Enter", "\uE006"},   {"End", "\uE010"},
        {"Home", "\uE011"},      {"ArrowLeft", "\uE012"}, {"ArrowUp", "\uE013"}, {"ArrowRight", "\uE014"},
        {"ArrowDown", "\uE015"}, {"Escape", "\uE00C"}};
    const std::string_view value = key.size() == 1 ? key : codes.at(key);
    perform("key", {{{"type", "keyDown"}, {"value", value}}, {{"type", "keyUp"}, {"value", value}}});
  }

  void click(int x, int y) override {
    perform("pointer", {{{"type", "pointerMove"}, {"x", x}, {"y", y}},
                        {{"type", "pointerDown"}, {"button", 0}},
                        {{"type", "pointerUp"}, {"button", 0}}});
  }

  void resize(int width, int height) override {
    in_window(formatted("Object.assign(gBrowser.selectedBrowser.style, {{width: '{}px', height: '{}px'}})",
                        width, height));
  }

  void emulate(std::string_view media, std::string_view colour_scheme) override {
    in_window(
        formatted("const page = gBrowser.selectedBrowser.browsingContext;"
                  "page.mediumOverride = '{}'; page.prefersColorSchemeOverride = '{}'",
                  media, colour_scheme));
  }

  std::string screenshot() override { return call("WebDriver:TakeScreenshot", {{"full", false}})["value"]; }

  std::vector<std::string> problems() override {
    return in_window(
        "return Services.console.getMessageArray().filter(one => one instanceof Ci.nsIScriptError &&"
        "one.flags == one.errorFlag && /^(file:|http:..127)/.test(one.sourceName)).map(String)");
  }

 private:
  std::uint16_t port() const {
    const fs::path file = profile() / "MarionetteActivePort";
    for (int wait = 0; wait < 2400 && !has_ended(); ++wait, usleep(50'000)) {
      if (const std::string text = fs::exists(file) ? read_file(file) : ""; !text.empty())
        return std::stoi(text);
    }
    give_up();
  }

  // A message is its length, a colon, and JSON.
  Json receive() { return Json::parse(receive_bytes(std::stoul(receive_until(':')))); }

  // A request is [0, id, command, parameters], and its answer [1, id, error, result].
  Json call(std::string_view command, const Json& parameters) {
    const std::string request = Json::array({0, ++calls_, command, parameters}).dump();
    send_bytes(formatted("{}:{}", request.size(), request));
    const Json answer = receive();
    const Json& error = answer.at(2);
    if (error.is_null()) return answer.at(3);
    if (error["error"] == "unexpected alert open") throw std::logic_error("the page opened a dialog");
    throw HostError(formatted("{} {}: {}", command, parameters.dump(), error["message"].dump()));
  }

  Json run(const std::string& script) {
    return call("WebDriver:ExecuteScript", {{"script", script}, {"args", Json::array()}})["value"];
  }

  // Runs a script in the browser's own window, around the page.
  Json in_window(const std::string& script) {
    call("Marionette:SetContext", {{"value", "chrome"}});
    Json value = run(script);
    call("Marionette:SetContext", {{"value", "content"}});
    return value;
  }

  void perform(const char* device, const Json& actions) {
    call("WebDriver:PerformActions",
         {{"actions", Json::array({{{"type", device}, {"id", device}, {"actions", actions}}})}});
  }

  int calls_ = 0;
};

}  // namespace

std::unique_ptr<BrowserDriver> start_firefox() { return std::make_unique<Firefox>(); }

}  // namespace mazegrade::testing
