// The class page in real browsers, and the CSV of cases. See kit/browser.hpp for screenshots.
#include "classroom/course.hpp"
#include "kit/browser.hpp"
#include "kit/catch.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

const std::string odd_id = "=<img src=x onerror=alert(1)> #1?";

Files program_doing(const std::string& statement) {
  Files files = solver(1);
  files["maze.cpp"].content = formatted("int main() {{ {} }}\n", statement);
  return files;
}

void grade_mixed_class(const Course& course) {
  course.hand_in(odd_id, solver(3));
  course.hand_in("low", solver(1));
  course.hand_in("crashing", program_doing("return 3;"));
  course.hand_in("looping", program_doing("for (volatile bool on = true; on;) {}"));
  course.hand_in("unbuilt", {{"maze.cpp", {"int main() {}\n"}}});
  fs::create_directories(course.path() / "submissions/absent");
  for (int index = 10; index < 34; ++index) course.hand_in(formatted("full-{}", index), solver(9));
  course.write("adjust.csv", "id,add,comment\nfull-10,-5,<b>late</b>\n");
  REQUIRE(course.grade("--adjust adjust.csv").status == 0);
}

void check_cases_csv(const Course& course) {
  const std::string csv = course.read("results/cases.csv");
  CHECK(csv.starts_with("id,name,status,near/first,near/second,far/third,far/fourth\n'=<img"));
  CHECK_SAYS(csv, "\nabsent,absent,missing,,,,\n");
  CHECK_SAYS(csv, "\ncrashing,crashing,graded,crash,crash,skipped,skipped\n");
  CHECK_SAYS(csv, "\nlow,low,graded,pass,wrong-answer,wrong-answer,wrong-answer\n");
  CHECK(lines_of(csv).size() == 31);
}

void check_groups(Browser& browser) {
  CHECK_SAYS(browser.text_of("#overview"), "29 graded, 1 missing. Mean 85.69 and median 100, out of 100.");
  CHECK(browser.texts_of("#spread .count") == "3|0|1|0|0|0|0|1|0|24");
  CHECK(browser.texts_of("#causes h3") ==
        "Wrong answers, with no diagnosis|Crashes, with no diagnosis|Out of time or memory|Failed "
        "builds|Your adjustments");
  CHECK(browser.texts_of("#causes .people a") == odd_id + "|low|crashing|looping|unbuilt|full-10");
  CHECK(browser.texts_of("#attention h3") == "Does not build|Passes no case|Nothing handed in");
  CHECK(browser.count("#attention .action") == 3);
  CHECK_SAYS(browser.text_of("#attention"), "absent handed in nothing");
  CHECK(browser.count("img, td b") == 0);

  const std::string links = browser.evaluate(
      "[...new Set(Array.from(document.links, link => decodeURIComponent(link.pathname)))].join('\\n')");
  CHECK(lines_of(links).size() == 3 + 2 * 29);
  for (const std::string_view link : lines_of(links)) CHECK(fs::exists(link));
}

void check_cases(Browser& browser) {
  CHECK(browser.texts_of("#hardest td:nth-child(-n+2)") ==
        "near/second|3|near/first|2|far/fourth|2|far/third|1");
  CHECK(browser.texts_of(".case").empty());
  browser.follow("#hardest tr:nth-child(3) a");
  browser.screenshot("class-case");
  browser.wait_to_see(".case:target .board");
  CHECK(browser.texts_of(".case .letters text") == "XULU*X");
  CHECK(browser.texts_of(".case .people a") == odd_id + "|low");
  browser.follow(".case:target .people a");
  CHECK(browser.evaluate("document.title") == "Staff report, shows hidden cases: " + odd_id);
  browser.wait_to_see("#case-3 .board");
  browser.back();
  browser.follow(".case:target [data-show]");
  CHECK(browser.texts_of("#students tbody th") == odd_id + "|low");
}

void check_table(Browser& browser) {
  const auto names = [&] { return browser.texts_of("#students tbody th"); };
  CHECK(browser.texts_of("#students thead small") == "of 100|of 40|of 60");
  browser.follow("nav a[href='#causes']");
  browser.follow("[data-show='cause-wrong-answer']");
  CHECK(browser.texts_of("#students td.lost") == "30|80");
  CHECK(browser.texts_of("#students small.lost") == "−30|−20|−60");

  // From the first card up to "Those who lost points".
  browser.evaluate("document.querySelector('#filter select').focus()");
  browser.press("ArrowUp");
  browser.click("#students th:nth-child(2) button");
  CHECK(browser.texts_of("#students .total") == "0|0|0|20|70|95");
  browser.press("Enter");
  const std::string sorted = formatted("full-10|{}|low|crashing|looping|unbuilt", odd_id);
  CHECK(names() == sorted);
  browser.screenshot("class-table");

  browser.follow("#students tr:not([hidden]) a");
  browser.back();
  CHECK(names() == sorted);
  browser.follow("#students tr:not([hidden]) a");
  browser.screenshot("staff");
  browser.follow(".staff a");
  CHECK(names() == sorted);

  browser.click("#filter input");
  for (const char* key : {"L", "o"}) browser.press(key);
  CHECK(names() == "low|looping");
  CHECK(browser.text_of("#filter output") == "Showing 2 of 30");
  for (const char* key : {"Backspace", "Backspace", "Tab", "Home"}) browser.press(key);
  CHECK(browser.text_of("#filter output") == "Showing 30 of 30");

  browser.click("#students tbody tr:last-child td:last-child");
  browser.evaluate("scrollTo(0, document.body.scrollHeight)");
  browser.screenshot("class-end");
  CHECK_FALSE(browser.is_on_screen("#students tbody th"));
  CHECK(browser.is_on_screen("#students thead th:last-child"));
  CHECK(browser.is_on_screen("#students tbody tr:last-child th"));
  browser.click("#students th:nth-child(4) button");
}

TEST_CASE(
    "the class page groups, sorts, filters and links in Chromium and Firefox, and keeps names as text") {
  const Course course;
  grade_mixed_class(course);
  check_cases_csv(course);
  for (const Engine engine : {Engine::chromium, Engine::firefox}) {
    Browser browser(engine);
    for (const Screen screen : {desktop, phone}) {
      CAPTURE(engine, screen.name);
      browser.resize(screen);
      browser.open(course.path() / "results/index.html");
      browser.screenshot("class");
      check_groups(browser);
      check_cases(browser);
      check_table(browser);
      CHECK(browser.evaluate("document.documentElement.scrollWidth <= innerWidth") == "true");
      CAPTURE(browser.problems());
      CHECK(browser.problems().empty());
    }
  }
  CHECK(course.run("grep -rlE 'index.html|Staff report|XULU' results/feedback").output.empty());
}

TEST_CASE("the class page has a card for a diagnosis, and one for a requirement") {
  const Course course;
  course.write("suite.yaml", R"(kind: turns
groups:
  - {name: all, points: 10, cases: [{name: random, generate: {family: random, rows: 5, columns: 5, seed: 1, count: 20}}]}
requirements:
  - {check: no-plain-arrays, points: 20}
)");
  const fs::path samples = project_folder() / "tests/submissions";
  course.hand_in("swapped", read_folder(samples / "turns/wrong-answer/left-right-swapped"));
  course.hand_in("arrays", read_folder(samples / "requirement/plain-arrays"));
  REQUIRE(course.grade().status == 0);
  CHECK(
      course
          .run(
              "sed -n '/id=\"causes\"/,/<.section>/p' results/index.html | grep -oP '(<h3>|html\">)\\K[^<]+'")
          .output == "no-plain-arrays is not met\narrays\nleft-right-swapped\nswapped\n");
}

}  // namespace
}  // namespace mazegrade::testing
