// A class with a deadline, from each kind of download to the gradebook.
#include <nlohmann/json.hpp>

#include "classroom/due_course.hpp"
#include "kit/catch.hpp"
#include "support/version.hpp"

namespace mazegrade::testing {
namespace {

void fill_blackboard(const DueCourse& course) {
  course.to_blackboard("ada", "10-31-20-00-00", 3);
  course.to_blackboard("ada", "11-04-12-00-00", 9);  // 4 days: 60.
  course.to_blackboard("bo", "10-30-09-00-00", 2);
  course.to_blackboard("bo", "11-01-23-30-00", 3);  // 24.5 hours, and 1 day: 63.
  course.to_blackboard("cy", "11-01-00-09-00", 9);  // Within the grace.
  course.to_blackboard("di", "11-06-10-00-00", 9);  // After it closes.
}

TEST_CASE("the best attempt after penalties counts, and is chosen anew with nothing built or run") {
  const DueCourse course;
  fill_blackboard(course);
  REQUIRE(course.grade().status == 0);
  CHECK(course.column() == "ada=70 bo=63 cy=100 di=0");
  CHECK(course.column("late_percent") == "ada=0 bo=10 cy=0 di=100");
  CHECK(course.read("results/sources/ada/maze.cpp") == solver(3).at("maze.cpp").content);
  const std::string report = course.read("results/feedback/bo.html");
  CHECK_SAYS(report, "attempt 2 of 2 counts, as the best after late penalties");
  CHECK_SAYS(report, "1 day late at 10% each, so 10% off: from 70 to 63");
  CHECK_SAYS(course.read("results/index.html"), "Late work");

  // Anything that was run again would have another CPU time.
  const auto runs = [&] {
    return course.run("grep -rhoE '\"cpu_seconds\": *[0-9.e-]+' results/state/attempts | sort").output;
  };
  const std::string before = runs();
  CHECK_SAYS(before, "cpu_seconds");
  course.write("more.csv", "id;due;free days\nada;11/3/2026 23:59:00;\ndi;11/20/2026 11:59 PM;\nbo;;2\n");
  REQUIRE(course.grade("--adjust more.csv").status == 0);
  CHECK(course.column() == "ada=90 bo=70 cy=100 di=100");
  CHECK(course.column("free_days_used") == "ada=0 bo=1 cy=0 di=0");
  CHECK_SAYS(course.read("results/feedback/bo.html"), "1 of 2 free late days used");
  CHECK(course.read("results/sources/ada/maze.cpp") == solver(9).at("maze.cpp").content);

  course.run("rm -r results/adjustments.csv submissions/Maze_ada*");
  course.set_deadline(", counts: last");
  course.grade();
  CHECK(course.column() == "ada=60 bo=63 cy=100 di=0");
  course.set_deadline(", free_days: 1", "2026-11-01 23:59");
  CHECK_SAYS(course.grade().output, "0 submissions graded now");
  CHECK(course.column() == "ada=80 bo=70 cy=100 di=0");
  CHECK(runs() == before);

  course.write("suite.yaml", tiny_suite);
  course.grade("--remove ada");
  CHECK(course.column() == "bo=70 cy=100 di=100");
  CHECK(course.run("ls results/state/attempts/students | wc -l").output == "4\n");
}

TEST_CASE("the penalty comes after the marks by hand, and before the adjustments") {
  const DueCourse course;
  course.write("suite.yaml", course.read("suite.yaml") + "rubric: [{name: style, points: 20}]\n");
  course.to_blackboard("ada", "11-02-12-00-00", 3);
  course.write("bonus.csv", "id,add\nada,1\n");
  course.grade("--adjust bonus.csv --release-hidden");
  course.write("marks.csv", "id,item,points\nada,style,15\n");
  REQUIRE(course.run("mazegrade mark results --import marks.csv").status == 0);
  CHECK(course.column() == "ada=69");
  CHECK_SAYS(course.read("results/feedback/ada.txt"), "20% off: from 85 to 68");
  CHECK_SAYS(course.read("results/feedback/ada.html"), "XULU");
}

TEST_CASE("shards grade every attempt, and their merge chooses") {
  const DueCourse course;
  fill_blackboard(course);
  course.write("more.csv", "id,due\nada,2026-11-03 23:59\n");
  const auto shard = [&](const std::string& download, int index, const std::string& out) {
    REQUIRE(course
                .run(formatted("mazegrade grade {} --suite suite.yaml --out {} --shard {}/2", download, out,
                               index))
                .status == 0);
  };
  shard("submissions", 1, "one");
  shard("submissions", 2, "two");
  REQUIRE(course.run("mazegrade merge one two --out results").status == 0);
  CHECK(course.column() == "ada=70 bo=63 cy=100 di=0");
  REQUIRE(course.run("mazegrade merge one two --out results --adjust more.csv").status == 0);
  CHECK(course.column() == "ada=90 bo=63 cy=100 di=0");
  CHECK(course.read("results/sources/ada/maze.cpp") == solver(9).at("maze.cpp").content);

  course.to_blackboard("di", "10-29-10-00-00", 2, "older");
  course.to_blackboard("cy", "11-02-10-00-00", 3, "older");
  for (const int index : {1, 2}) shard("older", index, "results");
  REQUIRE(course.run("mazegrade merge --out results").status == 0);
  CHECK(course.column() == "ada=90 bo=63 cy=100 di=40");

  // These shards lack di's attempt on time, whose result is by the suite as it was.
  course.write("suite.yaml", course.read("suite.yaml") + "secret: open-sesame\n");
  shard("submissions", 1, "one");
  shard("submissions", 2, "two");
  CHECK_SAYS(course.run("mazegrade merge one two --out results").output,
             "only the best of the other attempts");
  CHECK(course.column("status") == "ada=graded bo=graded cy=graded di=grader-error");
}

TEST_CASE("a folder of release 1.0.0 takes a deadline, and --on-time covers only the work at hand") {
  const DueCourse course;
  course.run(R"(tar xf "$PROJECT"/tests/classroom/data/results-1.0.0.tar.gz)");
  course.upload("late/di/", 1);
  const Ran ran = course.grade_from("late", "--on-time");
  CHECK(ran.status == 0);
  CHECK_SAYS(ran.output, "not known for 3 students");
  CHECK(course.column() == "ada=100 bo=40 cy=63 di=20");
  course.hand_in("ada", solver(9));
  course.hand_in("bo", solver(2));
  course.write("times.csv", "id,submitted\ncy,2026-11-01 12:00\n");
  course.grade("--on-time --adjust times.csv");
  CHECK(course.read("results/gradebook.csv") ==
        "id,name,maze\nada,Ada Quill,100\nbo,Bo Reed,40\ncy,Cy Vale,56.7\ndi,Di Marsh,20\n");
}

TEST_CASE("a team's members keep their own attempts, and a receipt tells which 01:30 it was") {
  const DueCourse course;
  course.upload("submissions/submission_1/", 3);
  course.upload("submissions/submission_2/", 9);
  course.write("submissions/submission_metadata.yml",
               "submission_1:\n  :submitters: [{':sid': ada}]\n  :created_at: 2026-10-31 20:59:59.9 -07:00\n"
               "submission_2:\n  :submitters: [{':sid': ada}, {':sid': bo}]\n  :created_at: 2026-11-04 "
               "01:00:00 -08:00\n");
  course.grade();
  CHECK(course.column() == "ada=70 bo=60");

  course.write("suite.yaml", replace_all(course.read("suite.yaml"), "per: day", "per: hour"));
  for (const auto& [id, clock] : {std::pair{"cy", "EDT"}, {"di", "EST"}}) {
    course.to_blackboard(id, "11-01-01-30-00", 9, "night");
    course.write(
        formatted("night/Maze_{}_attempt_2026-11-01-01-30-00.txt", id),
        formatted("Name: X ({})\nAssignment: Maze\nDate Submitted: Sunday, November 1, 2026 1:30:00 AM {}\n",
                  id, clock));
  }
  course.grade_from("night");
  CHECK(course.column() == "ada=70 bo=0 cy=80 di=70");
}

TEST_CASE(
    "hidden cases reach students only when the teacher says so, and Gradescope's dates only from outside") {
  const DueCourse course;
  course.write("suite.yaml", course.read("suite.yaml") + "secret: open-sesame\n");
  course.upload("submissions/ada/", 3);
  const auto shows = [&](const std::string& text) {
    return course.run("grep -rq " + text + " results/feedback").status == 0;
  };
  course.grade();
  CHECK_FALSE(shows("XULU"));
  course.grade("--release-hidden");
  CHECK(shows("XULU"));
  CHECK_FALSE(shows("open-sesame"));
  course.grade();
  CHECK_FALSE(shows("XULU"));

  NEEDS(is_self_contained(), "a static build, to pack kits");
  REQUIRE(course
              .run("mazegrade pack gradescope --suite suite.yaml --out kit.zip --release-hidden && unzip -q "
                   "kit.zip -d kit")
              .status == 0);
  CHECK_SAYS(course.read("kit/setup.sh"), "tzdata");
  CHECK_SAYS(
      course.run("mazegrade pack student --suite suite.yaml --out handout && cat handout/README.md").output,
      "due by 2026-10-31 23:59, in the time zone `America/New_York`.\nEach day late");
  CHECK_SAYS(course.read("kit/run_autograder"), "--release-hidden");
  course.write("submissions/ada/submission_metadata.json", R"({"created_at": "2026-10-01T12:00:00-07:00"})");
  course.write("submissions/submission_metadata.json", R"({"created_at": "2026-11-02T12:00:00-08:00"})");
  const std::string check = "mazegrade check submissions/ada --suite kit/suite --report gradescope";
  CHECK(course.run(check).json()["score"] == 56);
  course.write("submissions/submission_metadata.json", "{");
  const Ran damaged = course.run(check);
  CHECK(damaged.status == 3);
  CHECK_FALSE(damaged.json().contains("score"));
}

}  // namespace
}  // namespace mazegrade::testing
