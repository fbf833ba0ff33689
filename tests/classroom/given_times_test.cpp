// The times and extensions that a teacher gives in the adjustments.
#include <random>

#include "classroom/due_course.hpp"
#include "kit/catch.hpp"

namespace mazegrade::testing {
namespace {

TEST_CASE("Canvas's late mark is no time, and holds a score back only where the time matters") {
  const DueCourse course;
  course.write("export.csv", "Student,ID,Section,Maze (7)\nA,1,x,\nB,2,x,\nC,3,x,\n");
  const auto filled = [&] {
    return course.run("tail -n 3 results/gradebook.csv | cut -d, -f4 | paste -sd/").output;
  };
  course.upload("submissions/a_1_801_", 9);
  course.upload("submissions/b_2_802_", 2);
  course.write("suite.yaml", tiny_suite);
  course.grade("--gradebook export.csv");

  course.set_deadline("");
  course.upload("second/a_LATE_1_803_", 3);
  course.upload("second/b_LATE_2_804_", 9);
  course.upload("second/c_LATE_3_805_", 3);
  const Ran ran = course.grade_from("second", "--on-time");
  CHECK(ran.status == 0);
  CHECK_SAYS(ran.output, "not known for 2 students");
  CHECK_SAYS(ran.output, "the columns id and submitted");
  CHECK_SAYS(course.read("results/index.html"), "the work is marked late, with no time");
  CHECK_SAYS(course.read("results/feedback/3.txt"), "the score is not final");
  CHECK(filled() == "100//\n");

  course.write("times.csv", "id,submitted\n2,2026-11-02 08:00\n3,On time\n");
  CHECK_OMITS(course.grade_from("second", "--adjust times.csv").output, "not known");
  CHECK(filled() == "100/80/70\n");

  // A time that was given for one attempt is not that of the next.
  course.upload("third/c_LATE_3_806_", 9);
  course.grade_from("third", "--adjust times.csv");
  CHECK(filled() == "100/80/\n");
  course.write("times.csv", "id,submitted\n2,2026-11-02 08:00\n3,2026-11-04 08:00\n");
  course.grade_from("third", "--adjust times.csv");
  CHECK(filled() == "100/80/70\n");
}

TEST_CASE("a late time that was given early goes to the attempt with Canvas's mark") {
  const DueCourse course;
  course.write("times.csv", "id,submitted\n1,2026-11-03 08:15\n2,2026-10-30 08:15\n");
  course.upload("submissions/a_1_801_", 9);
  course.upload("submissions/b_2_802_", 2);
  course.grade("--adjust times.csv");
  course.upload("second/a_LATE_1_803_", 2);
  course.upload("second/b_LATE_2_804_", 9);
  course.grade_from("second");
  CHECK(course.column() == "1=100 2=100");
  CHECK(course.column("late_percent") == "1=0 2=");
}

TEST_CASE("work that comes after late work is not on time, and times outlast the file that gave them") {
  const DueCourse course;
  course.upload("submissions/ada/", 3);
  course.upload("submissions/bo/", 9);
  course.write("monday.csv", "id,submitted,due,add\nada,11/2/2026 8:15,,\nbo,,,-5\ncy,,11/3/2026 23:59,\n");
  CHECK_SAYS(course.grade("--on-time --adjust monday.csv").output, "no student has the id \"cy\" yet");
  CHECK(course.column() == "ada=56 bo=95");

  course.upload("submissions/cy/", 9);
  course.write("tuesday.csv", "id,submitted,add\ncy,2026-11-04 08:15,\nbo,,0\n");
  CHECK_SAYS(course.grade("--on-time --adjust tuesday.csv").output,
             "except for ada's submitted, cy's due, now in results/earlier-dates.csv");
  CHECK(course.column() == "ada=56 bo=100 cy=90");

  course.upload("submissions/ada/", 9);
  for (int run = 0; run < 2; ++run) {
    CHECK_SAYS(course.grade("--on-time").output, "attempt 2 of 2 has no time, and came after late work");
    CHECK(course.column("late_percent") == "ada= bo=0 cy=10");
  }
  course.write("tuesday.csv", course.read("tuesday.csv") + "ada,2026-11-04 08:15,\n");
  course.grade("--on-time --adjust tuesday.csv");
  CHECK(course.column() == "ada=60 bo=100 cy=90");
  CHECK(course.read("results/earlier-dates.csv").ends_with("free_days\ncy,2026-11-03 23:59:00,,,\n"));

  course.write("tuesday.csv", "id,submitted,due\nada,2026-11-04 08:15,\ncy,2026-11-04 08:15,\n");
  CHECK_SAYS(course.grade("--adjust tuesday.csv").output, "withdrew cy's due");
  CHECK(course.column() == "ada=60 bo=100 cy=60");
}

TEST_CASE("an empty cell withdraws an extension, under whatever name the file is saved") {
  const DueCourse course;
  course.upload("submissions/ada/", 9);
  course.write("first.csv", "id,submitted,due\nada,2026-11-02 08:15,2026-11-03 23:59\n");
  course.grade("--adjust first.csv");
  CHECK(course.column() == "ada=100");
  course.write("second.csv", "id,submitted,due\nada,2026-11-02 08:15,\n");
  CHECK_SAYS(course.grade("--adjust second.csv").output, "withdrew ada's due");
  CHECK(course.column() == "ada=80");
}

// Grades one download after another, each with the rows of `id,submitted` that the file then has.
struct TimedCourse : DueCourse {
  // The scores, with "?" after one that is not final.
  std::string after(const std::string& download, const std::string& rows,
                    const std::string& more = "") const {
    write("times.csv", "id,submitted\n" + replace_all(rows, "@", ",2026-"));
    const Ran ran = grade_from(download, "--adjust times.csv " + more);
    INFO(ran.errors);
    REQUIRE(ran.status == 0);
    std::vector<std::string> cells;
    for (const auto& [id, row] : grades("results"))
      cells.push_back(row.at("score") + (row.at("late_percent").empty() ? "?" : ""));
    return join(cells, " ");
  }
};

TEST_CASE("an old download that is graded again is no newer, and a deleted row takes its time along") {
  const TimedCourse course;
  for (const auto& [prefix, reach] : {std::pair{"old/a/", 9}, {"new/a/", 3}, {"old/b/", 3}, {"new/b/", 9}})
    course.upload(prefix, reach);
  CHECK(course.after("old", "a@10-30 08:15\nb@10-30 08:15\n") == "100 70");
  for (const char* download : {"new", "old"})
    CHECK(course.after(download, "a@11-03 08:15\nb@11-01 08:15\n") == "100 90");
  CHECK(course.after("old", "a@11-02 08:15\nb@11-04 08:15\n") == "100 70");
  CHECK(course.after("old", "a@11-01 08:15\na@11-02 08:15\nb@10-30 08:15\nb@11-03 08:15\n") == "90 70");
  CHECK(course.after("new", "a@11-02 08:15\nb@10-30 08:15\n") == "100? 100?");
  CHECK(course.after("new", "a@11-02 08:15\nb@10-30 08:15\n", "--on-time") == "100? 100");
  CHECK(course.after("old", "a@11-02 08:15\nb@10-30 08:15\n", "--on-time") == "100 100");
  course.set_deadline(", counts: last");
  for (const char* download : {"new", "old"}) CHECK(course.after(download, "", "--on-time") == "70 100");
}

TEST_CASE("a time that could be either attempt's is given to neither") {
  const TimedCourse course;
  course.upload("old/a_LATE_1_801_", 2);
  course.upload("new/a_LATE_1_802_", 9);
  course.after("old", "");
  for (const char* download : {"new", "old"}) CHECK(course.after(download, "1@11-01 08:15\n") == "100?");
  CHECK_SAYS(course.read("results/index.html"), "could be that of attempt 2 of 2 or of another");
  CHECK(course.after("new", "1@11-01 08:15\n1@11-04 08:15\n") == "60");

  const TimedCourse early;
  for (const auto& [prefix, reach] : {std::pair{"old/a/", 2}, {"new/a/", 9}, {"old/b/", 9}, {"new/b/", 2}})
    early.upload(prefix, reach);
  early.after("old", "", "--on-time");
  CHECK(early.after("old", "a@11-03 08:15\nb@11-03 08:15\n") == "28 70");
  CHECK(early.after("new", "a@11-03 08:15\nb@11-03 08:15\n") == "100? 100?");
  CHECK(early.after("new", "a,on time\na@11-03 08:15\nb@11-03 08:15\nb,on time\n") == "70 100");

  const TimedCourse backwards;
  backwards.upload("old/a/", 2);
  backwards.upload("new/a/", 9);
  CHECK(backwards.after("new", "a@11-03 08:15\n") == "70");
  for (const char* rows : {"a@11-03 08:15\na,on time\n", "a@10-30 08:15\n"})
    CHECK(backwards.after("old", rows).ends_with("?"));
}

TEST_CASE("a row for each attempt gives the same scores, whatever was graded and written before") {
  const TimedCourse course;
  std::mt19937 random(GENERATE(1U, 2U));
  const std::array<std::pair<int, int>, 3> works{{{2, 40}, {3, 70}, {9, 100}}};
  const auto row = [](int id, unsigned day) { return formatted("s{}@11-0{} 08:15\n", id, day); };
  std::string all_rows;
  std::vector<std::string> best;
  std::vector<std::string> last;
  constexpr int students = 6;
  for (int id = 0; id < students; ++id) {
    auto own = works;
    std::ranges::shuffle(own, random);
    const unsigned first_day = 1 + random() % 2;
    unsigned most = 0;
    unsigned score = 0;
    for (unsigned place = 0; place < own.size(); ++place) {
      course.upload(formatted("d{}/s{}/", place, id), own.at(place).first);
      all_rows += row(id, first_day + place);
      score = static_cast<unsigned>(own.at(place).second) * (10 - first_day - place) / 10;
      most = std::max(most, score);
    }
    best.push_back(std::to_string(most));
    last.push_back(std::to_string(score));
  }
  for (unsigned run = 0; run < 6; ++run) {
    std::string rows;
    for (int id = 0; id < students; ++id) {
      for (auto count = random() % 4; count > 0; --count) rows += row(id, 1 + random() % 4);
    }
    const std::string download = formatted("d{}", run % 2 == 0 ? run / 2 : random() % (run / 2 + 1));
    const std::string options = random() % 3 == 0 ? "--on-time" : "";
    const std::string scores = course.after(download, rows, options);
    INFO(rows);
    CHECK(course.after(download, rows, options) == scores);
  }
  CHECK(course.after("d0", all_rows) == join(best, " "));
  course.set_deadline(", counts: last");
  CHECK(course.after("d1", all_rows) == join(last, " "));
}

TEST_CASE("no file of adjustments silently wipes or doubles another") {
  const DueCourse course;
  course.to_blackboard("ada", "11-01-12-00-00", 3);
  course.to_blackboard("bo", "10-30-12-00-00", 2);
  course.write("ann/marks.csv", "id,add\nada,5\n");
  course.write("ben/marks.csv", "id,add,comment\nbo,1,Tidy\n");
  course.grade("--adjust ann/marks.csv");
  CHECK_SAYS(course.grade("--adjust ben/marks.csv").output, "replaced the earlier adjustments");
  CHECK(course.column() == "ada=63 bo=41");
  CHECK(course.run("cat results/replaced-*").output == "id,add\nada,5\n");

  course.grade("--adjust ann/marks.csv --adjust ben/marks.csv --adjust ./ann/marks.csv");
  CHECK(course.column() == "ada=68 bo=41");
  course.write("ann/marks.csv", "id,add\nada,7\n");
  course.write("due.csv", "id,due\nada,2026-11-01 23:59\n");
  course.grade("--adjust ann/marks.csv");
  course.grade("--adjust due.csv");
  CHECK(course.column() == "ada=77 bo=41");

  for (const auto& [content, options, message] : std::vector<std::array<std::string, 3>>{
           {"id,add\nada,8\n", "", "is kept from an earlier run"},
           {"id,add\nada,7\n", "--adjust ann/marks.csv", "would count twice"},
           {"id,comment,add\nbo,Tidy,1\n", "--adjust ben/marks.csv", "this repeats an earlier row"},
           {"id,due\nada,2026-11-02 23:59\n", "--adjust due.csv", "this due differs"},
           {"id,due\nbo,03/04/2026 23:59\n", "",
            "new.csv:2: the due \"03/04/2026 23:59\" could have the day or"},
           {"id,due\nbo,2026-11-03 0:00\n", "", "the start or the end of that day"},
           {"id,due\nbo,11/12/2026 23:59\n", "", "could have the day or"},
           {"id,due\nbo,2026-03-11 23:59\n", "", "234 days before the suite's"},
           {"id,submitted\nbo,11.02.2026 08:15\n", "", "263 days before the suite's"},
           {"id,submitted\nbo,2027-02-11 08:15\n", "", "offset from UTC: 2027-02-11 08:15:00 -05:00"},
           {"id,submitted\nbo,2027-11-02 08:15\n", "", "more than 300 days"},
           {"id,submitted\nbo,2026-11-01\n", "", "no time"},
           {"id,due\nBo,2026-11-03 23:59\n", "", "if you mean bo"},
           {"id,due,add\ncy,2026-11-03 23:59,1\n", "", "no student has the id"},
           {"id,submitted\nbo,2025-11-03 10:00\n", "", "more than 300 days"},
           {"id,submitted\nbo,2026-11-01 01:30\n", "", "comes twice"}}) {
    course.write("new.csv", content);
    const Ran refused = course.grade(options + " --adjust new.csv");
    CHECK(refused.status == 2);
    CHECK_SAYS(refused.errors, message);
  }
  course.run("rm results/adjustments/*-due.csv");
  course.grade();
  CHECK(course.column() == "ada=70 bo=41");
}

TEST_CASE("an extension is not lost when a spreadsheet saves the id as a number") {
  const DueCourse course;
  course.to_blackboard("4021", "11-02-12-00-00", 9);
  course.write("due.csv", "id,due\n\"4,021\",2026-11-03 23:59\n");
  CHECK_SAYS(course.grade("--adjust due.csv").errors, "if you mean 4021");
  course.write("due.csv", "id,due\n4021.0,2026-11-03 23:59\n");
  REQUIRE(course.grade("--adjust due.csv").status == 0);
  CHECK(course.column() == "4021=100");
}

TEST_CASE("work can be handed in at midnight") {
  const DueCourse course;
  for (const char* id : {"ada", "bo"}) course.hand_in(id, solver(9));
  course.write("times.csv", "id,submitted\nada,2026-11-01 23:59\nbo,2026-11-02 00:00\n");
  REQUIRE(course.grade("--adjust times.csv").status == 0);
  CHECK(course.column() == "ada=90 bo=80");
}

}  // namespace
}  // namespace mazegrade::testing
