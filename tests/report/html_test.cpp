// The HTML report in real browsers. With MAZEGRADE_SCREENSHOTS=FOLDER, it leaves pictures there to look at.
#include "kit/browser.hpp"
#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "kit/workspace.hpp"
#include "report/reports.hpp"
#include "results.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

struct Reader : Browser {
  using Browser::Browser;

  Workspace folder;

  void read(const Result& result, const ReportOptions& options = {}) {
    folder.write("report.html", render_report(result, "html", options));
    open(folder.path() / "report.html");
  }
};

Result large_mazes() {
  Result result = large_result(2, 1);
  const Maze maze = winding_maze(walls(), 151, 301);
  Path path = shortest_path(maze);
  path.resize(path.size() / 2);
  result.cases[1].run = run_on(maze, to_text(path));
  return result;
}

void check_contents(Reader& reader) {
  reader.read(mixed_result());
  CHECK(reader.text_of("h1") == "Núñez, Ana");
  CHECK(reader.text_of("#score") == "58.33 / 90");
  CHECK(reader.count("#parts tbody tr") == 8);
  CHECK(reader.texts_of(".loss h3") ==
        "21.67 points lost: 4 cases failed (3 wrong answer, 1 crash)|10 points lost: no-plain-arrays is not "
        "met");
  CHECK_SAYS(reader.text_of(".first"), "L and R swapped");
  CHECK(reader.count(".first > figure .route") == 2);
  CHECK(reader.count(".first > figure .board .misstep") == 1);
  CHECK(reader.count(".growth > svg .curve") == 2);
  CHECK(reader.count(".staff, a:not([href^='#'])") == 0);

  // The three public failures lie folded, until a link leads to one.
  CHECK(reader.count(".failure figure.maze") == 3);
  CHECK(reader.texts_of(".failure strong").empty());
  reader.click(".group:nth-of-type(2) summary");
  reader.follow(".group a[href='#case-4']");
  reader.wait_to_see("#case-4 .board");

  reader.read(mixed_result(), {.staff = true});
  CHECK_SAYS(reader.evaluate("document.title"), "shows hidden cases");
  CHECK_SAYS(reader.text_of("main > :first-child"), "shows hidden cases");
  CHECK(reader.count(".failure figure.maze") == 4);

  reader.read(slow_result());
  CHECK(reader.count(".first .growth > svg .curve.failed, .first .growth > svg .stopped") == 2);
  CHECK_SAYS(reader.text_of(".first .key"), "long-path: about n2.0, which fails");
  CHECK(reader.count(".board") == 0);
  reader.read(two_mistakes());
  CHECK(reader.texts_of(".first .contrast .mark") == "fails|passes");
  CHECK(reader.count(".first .contrast .board .guilty") == 2);
  reader.read(large_result(3, 0));
  CHECK(reader.count(".first") == 0);
}

void check_keyboard(Reader& reader) {
  reader.read(mixed_result());
  const auto after = [&](std::string_view key) {
    reader.press(key);
    return reader.text_of(".first output");
  };
  const auto walker = [&] {
    return reader.evaluate("document.querySelector('.first .printed .walker').getAttribute('transform')");
  };
  CHECK(after("Tab") == "Line 3, the fault\nyours: (2, 2)\nshortest: (2, 1)");
  CHECK(walker() == "translate(89 89)");
  CHECK(after("ArrowLeft") == "Line 2\nyours: (2, 1)\nshortest: (2, 0)");
  CHECK(walker() == "translate(49 89)");
  CHECK(after("Home") == "Line 1\nyours: (3, 1)\nshortest: (2, -1)");
  CHECK(after("End") == "Line 4\nyours: ended on line 3\nshortest: (1, 1)");
}

void check_inert(Reader& reader) {
  const std::string attack =
      "\\x1b<b>]]>\"'></pre></title></script><script>alert(1)</script><img src=x>{{title}}";
  Result result = result_saying(attack);
  for (const bool built : {true, false}) {
    result.build.ok = built;
    reader.read(result);
    CHECK(reader.count("b, img") == 0);
    CHECK(reader.count("script") == 1);
    CHECK(reader.evaluate("document.title") == attack);
    CHECK_SAYS(reader.text_of(".first"), attack);
    CAPTURE(reader.problems());
    CHECK(reader.problems().empty());
  }
}

// All of `leading` must be there with no scrolling.
void check_first_screen(Reader& reader, const char* name, const Result& result,
                        std::initializer_list<const char*> leading) {
  reader.read(result);
  for (const Screen screen : {phone, desktop}) {
    INFO(name << ' ' << screen.name);
    reader.resize(screen);
    reader.screenshot(name);
    for (const char* part : leading) {
      INFO(part);
      CHECK(reader.is_on_screen(part));
    }
    CHECK(reader.evaluate("document.documentElement.scrollWidth <= innerWidth") == "true");
  }
  CAPTURE(reader.problems());
  CHECK(reader.problems().empty());
}

void check_first_screens(Reader& reader) {
  const auto with_maze = {"#score", ".first .mistake", ".first .board", ".first .command"};
  check_first_screen(reader, "mixed", mixed_result(), with_maze);
  check_first_screen(reader, "two-mistakes", two_mistakes(), with_maze);
  check_first_screen(reader, "large", large_mazes(), with_maze);
  CHECK_SAYS(reader.evaluate("document.body.textContent"), "of a 151 x 301 maze");
  check_first_screen(reader, "slow", slow_result(), {".first .mistake", ".growth > svg", ".first .command"});
  check_first_screen(reader, "arrays", arrays_only(), {".first .mistake code", ".first .command"});
  check_first_screen(reader, "failed-build", failed_build(), {".first .mistake code", ".first .command"});
  check_first_screen(reader, "grader-error", broken_grader(), {"#score", "pre"});
}

void check_colours(Reader& reader) {
  constexpr const char* dark_ink = "rgb(27, 33, 39)";
  reader.read(mixed_result());
  for (const auto& [media, scheme, ink] : {std::tuple{"screen", "dark", "rgb(229, 234, 240)"},
                                           {"print", "dark", dark_ink},
                                           {"screen", "light", dark_ink}}) {
    reader.emulate(media, scheme);
    CHECK(reader.evaluate("getComputedStyle(document.body).color") == ink);
    CHECK(reader.texts_of(".first > figure .stepper p").empty() == (std::string_view(media) == "print"));
    reader.screenshot(formatted("{}-{}", media, scheme));
  }
}

}  // namespace

TEST_CASE("the HTML report works offline, from the keyboard, and on any screen, in Chromium and Firefox") {
  const Engine engine = GENERATE(Engine::chromium, Engine::firefox);
  CAPTURE(engine);
  Reader reader(engine);
  reader.folder.write("broken.html", "<!DOCTYPE html><meta charset=utf-8><script>nothing()</script>");
  reader.open(reader.folder.path() / "broken.html");
  REQUIRE(reader.problems().size() == 1);

  check_contents(reader);
  check_keyboard(reader);
  check_inert(reader);
  check_first_screens(reader);
  check_colours(reader);
}

}  // namespace mazegrade::testing
