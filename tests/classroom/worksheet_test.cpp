// The times and extensions in Moodle's grading worksheet.
#include "classroom/due_course.hpp"
#include "kit/catch.hpp"

namespace mazegrade::testing {
namespace {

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

}  // namespace
}  // namespace mazegrade::testing
