// Marks that are exported and imported.
#include "classroom/marked_course.hpp"
#include "classroom/markers.hpp"

namespace mazegrade::testing {
namespace {

TEST_CASE("marks go to another machine and come back, and conflicts are told") {
  const MarkedCourse course;
  course.import(some_marks);
  course.import("id,file,line,comment\nbo,maze.cpp,2,\"=1+1, \"\"é\"\"\nand more\"\n");
  const std::string before = course.exported();
  CHECK_SAYS(before, ",maze.cpp,2,\"'=1+1, \"\"é\"\"\nand more\",");
  CHECK_SAYS(before, "\nada,Ada Quill,style,long functions,-2,");
  CHECK_SAYS(before, "\ncy,Cy Stone,style,,,10,");
  CHECK_SAYS(course.import(before).output, "0 rows taken");

  course.run("cp -r results laptop");
  {
    const MarkingServer away(course, "laptop");
    away.act("ada", R"({"do": "deduct", "item": "style", "name": "long functions", "on": false})");
    away.act("ada", R"({"do": "price", "item": "style", "name": "tabs", "points": 1, "on": true})");
    away.act("bo", R"({"do": "score", "item": "style", "points": 6})");
    away.act("bo", R"({"do": "score", "item": "Design", "points": 1})");
  }
  course.import(replace_all(before, "Bo Reed,Design,,5,", "Bo Reed,Design,,2,"));
  const std::string returned = course.exported("laptop");
  const Ran merged = course.import(returned);
  CHECK(merged.status == 1);
  CHECK_SAYS(merged.output, "bo, Design: the file has 1, and the results 2");
  CHECK(course.totals() == "113|48|");
  CHECK(course.import(returned, "--overwrite").status == 0);
  const std::string log = course.read("results/marks/marks.log");
  for (const std::string& file : {returned, before}) CHECK(course.import(file).status == 0);
  CHECK(course.read("results/marks/marks.log") == log);
  CHECK(course.totals() == "113|47|");
  CHECK_SAYS(course.import(before).output, "3 older than the marks here");
  CHECK_SAYS(course.read("results/feedback/bo.txt"),
             "| #include <stdio.h>\n        =1+1, \"é\"\n        and more\n");

  CHECK(course.import("\xef\xbb\xbfID;Item;Points;Comment\r\n;;;\r\ncy;Style;7,5;Tidy\r\ncy;design;0;\r\n")
            .status == 0);
  CHECK(course.totals() == "113|47|47.5");
  for (const auto& [row, message] :
       std::map<std::string, std::string>{{"di,style,,1", "nobody with the id"},
                                          {"cy,stile,,1", "the items are: style, Design"},
                                          {"cy,style,,11", "is not from 0 to 10"},
                                          {"cy,style,,one", "not a clear number"},
                                          {"cy,style,tab,", "has no deduction"},
                                          {"cy,style,tabs,4", "takes off 1, and not 4"},
                                          {"ada,style,,2", "line 2 says otherwise"}}) {
    const Ran ran = course.import("id,item,deduction,points\nada,style,,1\n" + row);
    CHECK(ran.status == 2);
    CHECK_SAYS(ran.errors, "marks.csv:3: ");
    CHECK_SAYS(ran.errors, message);
  }
  course.grade();
  CHECK(course.totals() == "113|47|47.5");
  CHECK_SAYS(course.run("mazegrade mark results --export marks.csv").errors, "is there already");
  course.write("marks.csv", before);
  CHECK(course.run("mazegrade mark results --export marks.csv").status == 0);
  CHECK_SAYS(course.import(replace_all(course.read("marks.csv"), "Stone,style", "Stone,stile")).errors,
             "nothing named");
}

TEST_CASE("a marker corrects a spreadsheet and imports it again, and another's is still a conflict") {
  const MarkedCourse course;
  const std::string blank = replace_all(course.exported(), "Reed,Design,,,", "Reed,Design,,5,");
  const auto with = [&](const std::string& points, const std::string& comment) {
    return replace_all(blank, "Reed,style,,,10,,,", formatted("Reed,style,,{},10,,,{}", points, comment));
  };
  for (const auto& [points, total] : {std::array{"7", "|52|"}, {"6", "|51|"}, {"7", "|52|"}, {"8", "|53|"}}) {
    CHECK(course.import(with(points, "Tidy work")).status == 0);
    CHECK(course.totals() == total);
    const std::string report = course.read("results/feedback/bo.txt");
    CHECK_SAYS(report, "Tidy work");
    CHECK(report.find("Tidy") == report.rfind("Tidy"));
  }
  CHECK_SAYS(course.import(with("9", "Tidy work")).output, "bo, style: 9 in place of 8");
  course.write("other.csv", with("2", ""));
  CHECK(course.run("mazegrade mark results --import other.csv").status == 1);
  MarkingServer(course).act("bo", R"({"do": "score", "item": "style", "points": 3})");
  CHECK(course.import(with("4", "Tidy work")).status == 1);
  CHECK(course.totals() == "|48|");
}

TEST_CASE("marks are read with an id that has become a number, and headings that have been retyped") {
  const Course course;
  course.write("suite.yaml", rubric_suite);
  course.hand_in("4021", solver(9));
  course.grade();
  course.write("marks.csv", "ID,Item,Points,Out of\n4021.0,style,7,10\n4021.00,design,4,5\n");
  REQUIRE(course.run("mazegrade mark results --import marks.csv").status == 0);
  CHECK(course.score("4021") == "111");
}

TEST_CASE("markers whose files have one name lose no comment") {
  const MarkedCourse course;
  const std::string blank = course.exported();
  const auto with = [&](const std::string& row, const std::string& comment) {
    return course.import(replace_all(blank, row, row + comment));
  };
  with("Reed,style,,,10,,,", "Name your constants");
  CHECK_SAYS(with("Reed,Design,,,5,,,", "Split the class").output, "bo, a comment: \"Name your constants");
  with("Reed,style,,,10,,,", "Indent");
  for (const char* row : {"2,Unused", "2,Too wide", "3,Too wide"})
    CHECK(course.import(formatted("id,file,line,comment\nbo,maze.cpp,{}\n", row)).status == 0);

  const std::string commented = course.exported();
  CHECK(course.import(replace_all(commented, "Indent", "Indent by two")).status == 0);
  CHECK(course.import(replace_all(commented, "Indent", "Indent by four")).status == 1);
  CHECK(course.import(replace_all(commented, "Indent", "")).status == 1);
  const std::string report = course.read("results/feedback/bo.txt");
  for (const char* comment :
       {"Name your constants", "Split the class", "Indent by two", "Unused", "Too wide"})
    CHECK_SAYS(report, comment);
  CHECK(report.find("Too wide") != report.rfind("Too wide"));
  CHECK(course.import("id,comment,remove\nbo,Split the class,yes\n").status == 0);
  CHECK_OMITS(course.read("results/feedback/bo.txt"), "Split the class");
}

TEST_CASE("a file that is imported again changes nothing, whatever has changed since") {
  const MarkedCourse course;
  const auto check_changes_nothing = [&](const std::string& file) {
    const std::string log = course.read("results/marks/marks.log");
    CHECK_SAYS(course.import(file).output, "0 rows taken");
    CHECK(course.read("results/marks/marks.log") == log);
  };
  const std::string filled = replace_all(course.exported(), "Quill,Design,,,", "Quill,Design,,4,") +
                             "ada,,style,long functions\nada,,,,,,maze.cpp,2,Unused\n";
  const std::string written =
      "id,item,deduction,points,comment\nbo,style,,7,Tidy\nbo,design,,5,\n"
      "cy,style,magic numbers,,\ncy,design,,4,\n,style,long functions,3,\n";
  for (const std::string& file : {filled, written}) REQUIRE(course.import(file).status == 0);
  CHECK(course.totals() == "111|52|52.5");

  course.hand_in("ada", solver(9, "again"));
  course.hand_in("bo", solver(2, "again"));
  course.edit_suite("Design, points: 5", "Design, points: 20");
  course.edit_suite("functions, points: 2", "functions, points: 4");
  course.run("mazegrade mark results --rename 'style/magic numbers' --to 'long functions'");
  for (const std::string& file : {filled, written}) check_changes_nothing(file);
  CHECK(course.totals() == "||");

  // Nor does it bring back a flag that has been cleared.
  CHECK(course.import(replace_all(course.exported(), "Quill,style,,,", "Quill,style,,10,")).errors.empty());
  CHECK_OMITS(course.grades().at("ada").at("notes"), "style");
  check_changes_nothing(filled);
}

TEST_CASE("a row that is added to an export is about the submission that was exported") {
  const MarkedCourse course;
  course.import("id,item,points\nbo,design,5\n");
  const std::string stale = course.exported();
  course.hand_in("bo", solver(2, "again"));
  course.grade();
  MarkingServer(course).act("bo", R"({"do": "score", "item": "Design", "points": 4})");
  const std::string fresh = course.exported();
  course.import(stale + "bo,,style,long functions\n");
  CHECK(course.totals() == "||");
  course.import(fresh + "bo,,style,long functions\n", "--overwrite");
  CHECK(course.totals() == "|52|");
}

TEST_CASE("a spreadsheet shows the flag of a changed submission, and can clear it") {
  const MarkedCourse course;
  course.import(some_marks);
  const std::string stale = course.exported();
  course.hand_in("ada", solver(9, "again"));
  course.hand_in("bo", solver(2, "again"));
  course.grade();
  const std::string flag =
      R"("look again: the submission has changed since it was marked; change the mark or empty this cell")";
  const std::string flagged = course.exported();
  CHECK_SAYS(flagged, "Reed,style,,7,10,,,,," + flag);
  CHECK_SAYS(course.import(flagged).output, "0 rows taken");
  CHECK(course.totals() == "||");

  // A new row for an item confirms the deduction that it has.
  std::string edited = replace_all(flagged, "Reed,style,,7,", "Reed,style,,9,");
  edited = replace_all(edited, "Quill,style,,,", "Quill,style,,9,");
  edited = replace_all(edited, "Quill,Design,,4,5,,,,," + flag, "Quill,Design,,4,5,,,,,");
  CHECK(course.import(edited).status == 0);
  CHECK(course.totals() == "111||");
  CHECK(course.import(replace_all(edited, flag, "")).status == 0);
  CHECK(course.totals() == "111|54|");
  CHECK_OMITS(course.exported(), "look again");
  CHECK_SAYS(course.import(stale).output, "0 rows taken");

  // It confirms only the submission that the marker was told of.
  course.hand_in("bo", solver(2, "once more"));
  course.grade();
  course.import(replace_all(replace_all(edited, flag, ""), "Reed,style,,9,", "Reed,style,,8,"));
  CHECK(course.totals() == "111||");
}

}  // namespace
}  // namespace mazegrade::testing
