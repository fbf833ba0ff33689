// A rubric in the suite, and what it does to the grades.
#include <nlohmann/json.hpp>

#include "classroom/marked_course.hpp"
#include "classroom/markers.hpp"

namespace mazegrade::testing {
namespace {

TEST_CASE("a rubric is checked, and check says that it is marked by hand") {
  const Course course;
  course.hand_in("ada", solver(9));
  for (const auto& [rubric, message] : std::map<std::string, std::string>{
           {"{style: 10}", "a list of items"},
           {"[{name: style}]", "`points` is missing"},
           {"[{name: Near, points: 1}]", "also the name of a group"},
           {"[{name: makefile, points: 1}]", "also the name of a check"},
           {"[{name: a, points: 1}, {name: A, points: 1}]", "two items"},
           {"[{name: a, points: 1, deductions: [{name: b, points: -1}]}]", "no minus sign"},
           {"[{name: a, points: 1, deductions: [{name: b, points: 2}]}]",
            "more than the 1 that a is worth"}}) {
    course.write("suite.yaml", formatted("{}rubric: {}\n", tiny_suite, rubric));
    const Ran ran = course.run("mazegrade check submissions/ada --suite suite.yaml");
    CHECK(ran.status == 2);
    CHECK_SAYS(ran.errors, message);
    CHECK_SAYS(ran.errors, "suite.yaml:18: ");
  }
  course.write("suite.yaml", rubric_suite);
  const Ran ran =
      course.run("mazegrade check submissions/ada --suite suite.yaml --report gradescope=results.json");
  CHECK_SAYS(ran.output, "Score: 100 / 100");
  for (const std::string& report : {ran.output, course.read("results.json")})
    CHECK_SAYS(report, "marked by hand, and not counted here: style (10 points), Design (5 points)");
  CHECK_OMITS(ran.output + course.read("results.json"), "long functions");
}

TEST_CASE("an unmarked student has no total, and the adjustments can mark an item") {
  const MarkedCourse course("  - {name: comment, points: 1}\n");
  Row ada = course.grades().at("ada");
  CHECK(ada.at("max_score") + ada.at("style") + ada.at("before_adjustments") == "116");
  CHECK(ada.at("notes") == "unmarked: style, Design, comment");
  CHECK(course.totals() == "||");
  CHECK_SAYS(course.read("results/feedback/ada.txt"), "yet to mark style, Design, comment by hand");

  course.import("id,item,points\nada,style,1\n");
  course.write("adjust.csv",
               "id,Style,design,rubric/comment,percent,score\nada,8,5,1,50% off,\nbo,11,5,1,,\ncy,,,,,33\n");
  CHECK_SAYS(course.grade("--adjust adjust.csv").output, "the mark 11 for style is not counted");
  CHECK(course.totals() == "57||33");
  CHECK(course.grades().at("ada").at("style") == "8");
  CHECK(MarkingServer(course).post("news", "{}").json()["progress"]["states"] == "dud");
}

TEST_CASE("a results folder of release 1.0.0 opens for marking, and no grade moves") {
  const Course course;
  course.run(R"(tar xzf "$PROJECT"/tests/classroom/data/results-1.0.0.tar.gz)");
  const std::string gradebook = course.read("results/gradebook.csv");
  MarkingServer server(course);
  CHECK(server.act("Cy Vale", R"({"do": "comment", "comment": "00000000000a", "line": 3, "text": "See me"})")
            .status == 200);
  const Ran ran = server.stop();
  CHECK(ran.status == 0);
  CHECK_OMITS(ran.output, "graded before");
  CHECK(course.read("results/gradebook.csv") == gradebook);
  CHECK(course.score("cy") == "63");
  CHECK_SAYS(course.read("results/feedback/cy.txt"), "| int main() {\n        See me");
  CHECK_SAYS(course.read("results/cases.csv"), "bo,Bo Reed,graded,pass,pass,wrong-answer,wrong-answer");
}

}  // namespace
}  // namespace mazegrade::testing
