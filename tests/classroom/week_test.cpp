// One made-up class through a whole grading week. Each expected number is worked out in the comment beside
// it.
#include "classroom/course.hpp"
#include "classroom/markers.hpp"
#include "intake/archive.hpp"
#include "kit/catch.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

const std::string suite_of_the_week = tiny_suite + R"(rubric:
  - name: style
    points: 10
    deductions: [{name: long functions, points: 2}, {name: magic numbers, points: 1.5}]
  - {name: design, points: 5}
deadline:
  due: 2026-10-31 23:59
  zone: America/New_York
  grace: 10min
  late: {percent: 10, per: day}
  closes: 2026-11-04 23:59
)";

// As Blackboard exports it, with a cell for each of the six students.
std::string gradebook_with(const std::array<const char*, 6>& cells) {
  constexpr std::array ids{"ada", "bo", "cy", "di", "ed", "fay"};
  std::string text = "\"Last Name\",\"First Name\",\"Username\",\"Maze [Total Pts: 100 Score] |123\"\r\n";
  for (std::size_t row = 0; row < ids.size(); ++row)
    text += formatted("\"Student\",\"{0}\",\"{0}\",\"{1}\"\r\n", ids.at(row), cells.at(row));
  return text;
}

// Di's search is Ada's, with other names and another layout. Fay hands in nothing.
std::string download_of_the_week() {
  const std::string search = read_file(project_folder() / "reference/turns/maze.cpp");
  const std::string copy =
      "// All my own work.\n" + replace_all(replace_all(search, "heading", "facing"), ";\n", ";\n\n");
  REQUIRE(contains(copy, "facing"));
  Files download;
  const auto upload = [&](const char* id, const char* time, int reach, const std::string& more = "") {
    Files files = solver(reach, id);
    if (!more.empty()) files["search.cpp"].content = more;
    for (const auto& [name, file] : files)
      download[formatted("Maze_{}_attempt_2026-{}_{}", id, time, name)] = file;
  };
  upload("ada", "10-31-23-59-59", 9, search);
  upload("bo", "10-30-09-00-00", 2);
  upload("bo", "11-01-23-30-00", 9);  // 24.5 hours late, but one day by the clocks.
  upload("cy", "11-03-10-00-00", 3);
  upload("di", "11-01-00-09-00", 9, copy);  // Within the grace.
  upload("ed", "11-05-00-00-00", 9);        // A second after it closes.
  return zip_of(download);
}

TEST_CASE(
    "a class goes from its download, through an extension, two markers, a regrade and a copy, to the "
    "gradebook") {
  const Course course;
  course.write("suite.yaml", suite_of_the_week);
  course.write("download.zip", download_of_the_week());
  course.write("export.csv", gradebook_with({"", "", "", "", "", ""}));
  const auto grade = [&](const std::string& options) {
    const Ran ran = course.run("mazegrade grade download.zip --suite suite.yaml --out results " + options);
    CAPTURE(ran.errors);
    REQUIRE(ran.status == 0);
    return ran.output;
  };
  CHECK_SAYS(grade("--gradebook export.csv --scale"), "1 pair of similar submissions");
  CHECK_SAYS(course.read("results/similarity.csv"), "\nada,di,1");
  CHECK(course.grades().at("cy").at("late_percent") == "30");
  for (const char* id : {"ada", "bo", "cy", "di"})
    CHECK_SAYS(course.read("results/gradebook.csv"), formatted("\"{0}\",\"{0}\",\"\"", id));

  course.write("extension.csv", "id,due\ncy,2026-11-02 23:59\n");
  CHECK_SAYS(grade("--adjust extension.csv"), "0 submissions graded now");
  CHECK(course.grades().at("cy").at("late_percent") == "10");

  MarkingServer server(course);
  Marker first(Engine::chromium, server);
  Marker second(Engine::firefox, server);
  first.find("ada");
  second.find("cy");
  first.press("1");
  second.press("12");
  second.comment(5, "What if there is no goal?");
  second.press("\n");
  first.press("\n");
  first.find("bo");
  first.press("2p4\n");

  // The group `near` goes from 40 points to 50 while both pages are open.
  course.write("suite.yaml", replace_all(suite_of_the_week, "points: 40", "points: 50"));
  course.write("bonus.csv", "id,add,comment\ncy,2,Found a fault in the handout\n");
  grade("--adjust extension.csv --adjust bonus.csv");

  first.press("w\t3\n");  // Long functions now cost 3, for those who have it already too.
  for (const char* id : {"di", "ed"}) {
    second.find(id);
    second.press("\n");
  }
  CHECK(first.browser.problems().empty());
  CHECK(second.browser.problems().empty());
  REQUIRE(server.stop().status == 0);

  // The suite is out of 50 + 60 + 10 + 5 = 125, so the gradebook has four fifths of each score.
  CHECK(course.score("ada") == "122");    // 110 + (10 - 3) + 5
  CHECK(course.score("bo") == "110.25");  // (110 + (10 - 1.5) + 4) x 0.9
  CHECK(course.score("cy") == "83.45");   // (50 + 30 + (10 - 3 - 1.5) + 5) x 0.9 + 2
  CHECK(course.score("di") == "125");     // A copy changes no score.
  CHECK(course.score("ed") == "0");
  const std::string filled = gradebook_with({"97.6", "88.2", "66.76", "100", "0", ""});
  CHECK(course.read("results/gradebook.csv") == filled);
  const std::string report = course.read("results/feedback/cy.txt");
  for (const char* part : {"by an extension", "10% off: from 90.5 to 81.45", "3 off for long functions",
                           "What if there is no goal?", "Found a fault in the handout"})
    CHECK_SAYS(report, part);
  CHECK(course.run("grep -rli -e similar -e alike results/feedback").output.empty());

  grade("--fresh");
  CHECK(course.read("results/gradebook.csv") == filled);
}

}  // namespace
}  // namespace mazegrade::testing
