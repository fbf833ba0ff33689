// The HTML report in a real browser. With MAZEGRADE_SCREENSHOTS=FOLDER, it leaves pictures there to look at.
#include "kit/browser.hpp"
#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "kit/workspace.hpp"
#include "report/reports.hpp"
#include "results.hpp"
#include "support/environment.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

struct Reader : Browser {
  Workspace folder;

  void read(const Result& result) {
    folder.write("report.html", render_report(result, "html", false));
    open(folder.path() / "report.html");
  }

  std::string count(std::string_view selector) {
    return evaluate(formatted("document.querySelectorAll('{}').length", selector));
  }
};

Result large_mazes() {
  Result result = large_result(2, 1);
  const Maze maze = winding_maze(walls(), 151, 301);
  Path path = shortest_path(maze);
  path.resize(path.size() / 2);
  result.cases[1].attempt = attempt_at(maze, to_text(path));
  return result;
}

void check_contents(Reader& reader) {
  reader.read(mixed_result());
  CHECK(reader.text_of("h1") == "Núñez, Ana");
  CHECK(reader.text_of("#score") == "58.33 / 90");
  CHECK(reader.count("#parts tbody tr") == "8");
  CHECK_SAYS(reader.text_of(".first"), "L and R swapped");
  CHECK(reader.count("figure.maze") == "4");  // Three public failures and the counterexample.
  CHECK(reader.count(".first .route") == "2");
  CHECK(reader.count(".first figure > svg .misstep") == "1");
  CHECK(reader.count(".growth > svg .curve") == "2");
  reader.read(large_result(3, 2));
  CHECK_SAYS(reader.text_of(".first"), "the first failure is group-0/case-0");
  reader.read(large_result(3, 0));
  CHECK(reader.count(".first") == "0");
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
    CHECK(reader.count("b, img") == "0");
    CHECK(reader.count("script") == "1");
    CHECK(reader.evaluate("document.title") == attack);
    CHECK_SAYS(reader.text_of(".first"), attack);
    CAPTURE(reader.problems());
    CHECK(reader.problems().empty());
  }
}

void check_looks(Reader& reader, std::string_view name, const Result& result) {
  struct Look {
    const char* name;
    int width;
    const char* media;
    const char* scheme;
    const char* ink;
  };
  constexpr const char* dark_ink = "rgb(27, 33, 39)";
  reader.read(result);
  for (const Look& look :
       {Look{"wide", 1200, "screen", "light", dark_ink}, Look{"narrow", 360, "screen", "light", dark_ink},
        Look{"dark", 1200, "screen", "dark", "rgb(229, 234, 240)"},
        Look{"print", 720, "print", "dark", dark_ink}}) {
    INFO(name << ' ' << look.name);
    reader.resize(look.width, 800);
    reader.emulate(look.media, look.scheme);
    CHECK(reader.evaluate("document.documentElement.scrollWidth <= innerWidth") == "true");
    CHECK(reader.evaluate("getComputedStyle(document.body).color") == look.ink);
    if (const fs::path folder = environment_value("MAZEGRADE_SCREENSHOTS"); !folder.empty())
      reader.screenshot(folder / formatted("{}-{}.png", name, look.name));
  }
  CAPTURE(reader.problems());
  CHECK(reader.problems().empty());
}

}  // namespace

TEST_CASE("the HTML report works offline, from the keyboard, and on any screen") {
  Reader reader;
  check_contents(reader);
  check_keyboard(reader);
  check_inert(reader);
  check_looks(reader, "mixed", mixed_result());
  check_looks(reader, "failed-build", failed_build());
  check_looks(reader, "grader-error", broken_grader());
  check_looks(reader, "large", large_mazes());
  CHECK_SAYS(reader.evaluate("document.body.textContent"), "of a 151 x 301 maze");
}

}  // namespace mazegrade::testing
