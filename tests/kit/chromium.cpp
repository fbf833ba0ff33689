// Chromium, driven through its DevTools protocol.
#include <sys/socket.h>

#include <array>
#include <nlohmann/json.hpp>

#include "kit/browser_driver.hpp"
#include "support/error.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

class Chromium final : public BrowserDriver {
  using Json = nlohmann::json;

 public:
  // It reads commands from descriptor 3 and answers on 4. As root it will not start with its sandbox on.
  Chromium() {
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "make a channel");
    talk_over(Descriptor(ends[0]));
    start(formatted(R"("${{CHROMIUM:-chromium}}" --headless --remote-debugging-pipe --user-data-dir="$HOME" )"
                    "--disable-gpu --no-first-run --disable-background-networking --disable-component-update "
                    "--disable-sync --disable-quic --host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE "
                    "127.0.0.1' --hide-scrollbars {} "
                    "about:blank 3<&0 4<&0 </dev/null",
                    geteuid() == 0 ? "--no-sandbox" : ""),
          Descriptor(ends[1]).get());
    const Json tab = call("Target.createTarget", {{"url", "about:blank"}});
    session_ = call("Target.attachToTarget", {{"targetId", tab["targetId"]}, {"flatten", true}})["sessionId"];
    for (const char* domain : {"Page", "Runtime", "Log", "Network"})
      call(formatted("{}.enable", domain), Json::object());
  }

  void open(const std::string& url) override {
    problems_.clear();
    own_server_ = url.starts_with("http:") ? url.substr(0, url.rfind('/') + 1) : "";
    const Json answer = call("Page.navigate", {{"url", url}});
    if (answer.contains("errorText")) throw HostError(formatted("{}: {}", url, answer.dump()));
  }

  std::string evaluate(const std::string& expression) override {
    const Json answer = call("Runtime.evaluate", {{"expression", expression}});
    if (answer.contains("exceptionDetails")) throw HostError(formatted("{}: {}", expression, answer.dump()));
    return answer["result"]["value"];
  }

  void press(std::string_view key) override {
    const std::map<std::string_view, int> codes{
        {"Backspace", 8},  {"Tab", 9},      {"Enter", 13},      {"End", 35},       {"Home", 36},
        {"ArrowLeft", 37}, {"ArrowUp", 38}, {"ArrowRight", 39}, {"ArrowDown", 40}, {"Escape", 27}};
    const bool is_character = key.size() == 1;
    for (const char* type : {"keyDown", "keyUp"}) {
      call("Input.dispatchKeyEvent", {{"type", type},
                                      {"key", key},
                                      {"windowsVirtualKeyCode", is_character ? 0 : codes.at(key)},
                                      {"text", is_character     ? key
                                               : key == "Enter" ? "\r"
                                                                : ""}});
    }
  }

  void click(int x, int y) override {
    for (const char* type : {"mousePressed", "mouseReleased"})
      call("Input.dispatchMouseEvent",
           {{"type", type}, {"x", x}, {"y", y}, {"button", "left"}, {"clickCount", 1}});
  }

  void resize(int width, int height) override {
    call("Emulation.setDeviceMetricsOverride",
         {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", false}});
  }

  void emulate(std::string_view media, std::string_view colour_scheme) override {
    const Json scheme{{"name", "prefers-color-scheme"}, {"value", colour_scheme}};
    call("Emulation.setEmulatedMedia", {{"media", media}, {"features", Json::array({scheme})}});
  }

  std::string screenshot() override { return call("Page.captureScreenshot", Json::object())["data"]; }

  std::vector<std::string> problems() override { return problems_; }

 private:
  bool is_to_own_server(const std::string& url) const {
    return !own_server_.empty() && url.starts_with(own_server_);
  }

  Json receive() {
    Json message = Json::parse(receive_until('\0'));
    const std::string event = message.value("method", "");
    const Json& details = message["params"];
    if (event == "Page.javascriptDialogOpening")
      throw std::logic_error("the page opened a dialog: " + details.dump());
    if (event == "Runtime.exceptionThrown" ||
        (event == "Log.entryAdded" && details["entry"]["level"] == "error") ||
        (event == "Network.requestWillBeSent" && details["type"] != "Document" &&
         !is_to_own_server(details["request"]["url"]))) {
      problems_.push_back(details.dump());
    }
    return message;
  }

  Json call(std::string_view method, const Json& parameters) {
    Json request{{"id", ++calls_}, {"method", method}, {"params", parameters}};
    if (!session_.empty()) request["sessionId"] = session_;
    send_bytes(request.dump() + '\0');
    Json answer = receive();
    while (answer.value("id", 0) != calls_) answer = receive();
    if (answer.contains("error")) throw HostError(formatted("{}: {}", method, answer["error"].dump()));
    return answer["result"];
  }

  int calls_ = 0;
  std::string session_;
  std::string own_server_;  // A page from a file may ask for nothing at all.
  std::vector<std::string> problems_;
};

}  // namespace

std::unique_ptr<BrowserDriver> start_chromium() { return std::make_unique<Chromium>(); }

}  // namespace mazegrade::testing
