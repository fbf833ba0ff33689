#include "classroom/course.hpp"
#include "kit/catch.hpp"

namespace mazegrade::testing {

TEST_CASE("an archive that we cannot read is never a zero, and replacement files are the way out") {
  const Course course;
  course.hand_in("alone", {{"hw.dmg", {"koly"}}});
  course.hand_in("in-part", {{"hw.dmg", {"koly"}}, {"maze.hpp", {}}});
  Files whole = solver(9);
  whole["spare.dmg"] = {"koly"};
  course.hand_in("whole", whole);
  CHECK(course.grade().status == 3);
  for (const char* id : {"alone", "in-part"}) {
    CHECK(course.grades().at(id).at("status") == "grader-error");
    CHECK_SAYS(course.grades().at(id).at("notes"), "hw.dmg is not a zip");
    write_files(course.path() / "results/replacements" / id, solver(9));
  }
  CHECK(course.score("whole") == "100");
  CHECK(course.grade().status == 0);
  CHECK(course.score("alone") == "100");
}

}  // namespace mazegrade::testing
