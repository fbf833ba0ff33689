// Extra credit, in each report and in the gradebook.
#include <nlohmann/json.hpp>

#include "classroom/course.hpp"
#include "kit/catch.hpp"

namespace mazegrade::testing {
namespace {

TEST_CASE("extra credit adds to the score alone, and missing it fails nothing") {
  const Course course;
  course.write("suite.yaml", replace_all(tiny_suite, "hidden: true", "extra_credit: true"));
  course.hand_in("ada", solver(3));
  course.hand_in("bo", solver(2));
  course.hand_in("cy", solver(1));
  const auto check = [&](const std::string& options) {
    return course.run("mazegrade check --suite suite.yaml submissions/" + options);
  };
  const Ran bo = check("bo --report junit=junit.xml --report tap=tap");
  CHECK(bo.status == 0);
  CHECK_SAYS(bo.output, "Score: 40 / 40");
  CHECK_SAYS(bo.output, "note  extra credit missed: 2 cases failed");
  CHECK_OMITS(course.read("junit.xml"), "<failure");
  CHECK_SAYS(course.read("tap"), "far/third # TODO extra credit");
  CHECK(check("bo --case 'far/*'").status == 1);
  check("ada --report gradescope=g --report autolab=a --report classroom50=c --report prairielearn=p");
  const auto json = [&](const char* file) { return nlohmann::json::parse(course.read(file)); };
  CHECK(json("g")["score"] == 70);
  CHECK(json("g")["tests"][1]["score"] == 30);
  CHECK(json("g")["tests"][1]["max_score"] == 0);
  CHECK_SAYS(replace_all(course.read("a"), " ", ""), "\"far\":30");
  CHECK(json("c")["score"] == 40);
  CHECK(json("p")["score"] == 1);
  CHECK(check("cy").status == 1);
  CHECK(check("cy --min-score 20").status == 0);
  CHECK(check("cy --min-score 50%").status == 0);
  CHECK(check("cy --min-score 20.01").status == 1);
  CHECK(check("bo --min-score 41").status == 1);
  CHECK(check("cy --min-score half").status == 2);

  course.write("export.csv", "id,name,maze\nada,Ada,\nbo,Bo,\ncy,Cy,\n");
  course.grade("--gradebook export.csv");
  CHECK(course.read("results/gradebook.csv") == "id,name,maze\nada,Ada,70\nbo,Bo,40\ncy,Cy,20\n");
  CHECK(course.grades().at("ada").at("max_score") == "40");
  CHECK_SAYS(course.read("results/index.html"), "of 60 extra");
}

}  // namespace
}  // namespace mazegrade::testing
