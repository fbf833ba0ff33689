// A class with a deadline, from each kind of download to the gradebook. Also extra credit and hidden cases.
#include <nlohmann/json.hpp>
#include <random>

#include "classroom/course.hpp"
#include "kit/catch.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

// solver(1), (2), (3) and (9) earn 20, 40, 70 and 100.
struct DueCourse : Course {
  DueCourse() { set_deadline(""); }

  void set_deadline(const std::string& more, const std::string& due = "2026-10-31 23:59") const {
    write("suite.yaml", formatted("{}deadline: {{due: {}, zone: America/New_York, grace: 10min, "
                                  "late: {{percent: 10, per: day}}, closes: 2026-11-04 23:59{}}}\n",
                                  tiny_suite, due, more));
  }

  void upload(const std::string& prefix, int reach) const {
    for (const auto& [name, file] : solver(reach)) write(prefix + name, file.content);
  }

  void to_blackboard(const std::string& id, const std::string& time, int reach,
                     const std::string& download = "submissions") const {
    upload(formatted("{}/Maze_{}_attempt_2026-{}_", download, id, time), reach);
  }

  Ran grade_from(const std::string& download, const std::string& options = "") const {
    return run(formatted("mazegrade grade {} --suite suite.yaml --out results {}", download, options));
  }

  // As "ada=100 bo=40".
  std::string column(const std::string& name = "score", const std::string& results = "results") const {
    std::vector<std::string> cells;
    for (const auto& [id, row] : grades(results)) cells.push_back(formatted("{}={}", id, row.at(name)));
    return join(cells, " ");
  }
};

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

TEST_CASE("Moodle's worksheet gives times and extensions in any language, for the work that it saw") {
  const DueCourse course;
  for (const char* who : {"Ada Quill_1", "Bo Reed_2", "Cy Vale_3"})
    course.upload(formatted("submissions/{}_assignsubmission_file/", who), 9);
  CHECK_SAYS(course.grade().output, "Moodle's grading worksheet");
  const std::string worksheet =
      "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,"
      "Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)\n"
      "Teilnehmer/in1,Ada Quill,Abgegeben,,100,Ja,\"Samstag, 31. Oktober 2026, 23:59\",-\n"
      "Teilnehmer/in2,Bo Reed,Abgegeben,,100,Ja,\"Montag, 2. November 2026, 09:00\",-\n"
      "Teilnehmer/in3,Cy Vale,\"Abgegeben - Verlängert bis: Freitag, 6. November 2026, 12:00\",,100,Ja,"
      "\"Freitag, 6. November 2026, 11:00\",-\n";
  course.write("sheet.csv", worksheet);
  CHECK_OMITS(course.grade("--gradebook sheet.csv").output, "not known");
  CHECK(course.column() == "1=100 2=80 3=100");
  course.write("export.csv",
               "First name,Last name,Email address,Assignment: Maze (Real),"
               "Last downloaded from this course\nAda,Quill,a@x,-,1790000000\n");
  REQUIRE(course.grade("--gradebook export.csv").status == 0);
  CHECK(course.column() == "1=100 2=80 3=100");
  course.write("sheet.csv", replace_all(worksheet, "31. Oktober", "3. November"));
  CHECK_SAYS(course.grade("--gradebook sheet.csv").output, "download the submissions again");
  CHECK(course.column() == "1=100 2=80 3=100");
  CHECK(course.column("late_percent") == "1= 2=20 3=0");
}

// Each student's due date and time, in 2026.
std::string worksheet_of(const std::vector<std::pair<std::string, std::string>>& rows) {
  std::string text =
      "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Due date,"
      "Last modified (submission),Last modified (grade)\n";
  int id = 0;
  for (const auto& [due, time] : rows)
    text += formatted("Participant {0},S{0} T,Submitted,,100,Yes,2026-{1},2026-{2},-\n", ++id, due, time);
  return text;
}

TEST_CASE("an override in Moodle counts however many have it, and other clocks leave a doubt") {
  const DueCourse course;
  for (const int id : {1, 2, 3})
    course.upload(formatted("submissions/S{0} T_{0}_assignsubmission_file/", id), 9);
  const auto off = [&](const std::string& most, const std::string& last) {
    course.write("sheet.csv",
                 worksheet_of({{most, "11-02 22:00"}, {most, "10-30 21:00"}, {last, "10-31 22:00"}}));
    REQUIRE(course.grade("--gradebook sheet.csv").status == 0);
    return course.column("late_percent");
  };
  CHECK(off("11-02 23:59", "10-31 23:59") == "1=0 2=0 3=0");
  CHECK(off("11-02 20:59", "10-31 20:59") == "1=10 2=0 3=");
  CHECK(off("11-02 23:59", "11-02 23:59") == "1= 2=0 3=0");
  CHECK(off("10-24 23:59", "10-24 23:59") == "1=20 2=0 3=0");
}

TEST_CASE("a worksheet never dates work that came after it") {
  const DueCourse course;
  course.write("suite.yaml", tiny_suite);
  course.upload("submissions/S1 T_1_assignsubmission_file/", 2);
  course.write("sheet.csv", worksheet_of({{"10-31 23:59", "10-30 21:00"}}));
  course.grade("--gradebook sheet.csv");
  course.set_deadline("");
  course.upload("submissions/S1 T_1_assignsubmission_file/", 9);
  for (const char* options : {"", "--gradebook sheet.csv"})
    CHECK_SAYS(course.grade(options).output, "attempt 2 of 2 has no time");
  course.write("sheet.csv", worksheet_of({{"10-31 23:59", "11-03 21:00"}}));
  CHECK_OMITS(course.grade("--gradebook sheet.csv").output, "not known");
  CHECK(course.column() == "1=70");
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

TEST_CASE("work can be handed in at midnight") {
  const DueCourse course;
  for (const char* id : {"ada", "bo"}) course.hand_in(id, solver(9));
  course.write("times.csv", "id,submitted\nada,2026-11-01 23:59\nbo,2026-11-02 00:00\n");
  REQUIRE(course.grade("--adjust times.csv").status == 0);
  CHECK(course.column() == "ada=90 bo=80");
}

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
