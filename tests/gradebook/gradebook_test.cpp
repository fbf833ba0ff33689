#include "gradebook/gradebook.hpp"

#include "gradebook/feedback_zip.hpp"
#include "kit/catch.hpp"
#include "kit/downloads.hpp"
#include "kit/workspace.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace mazegrade::testing {
namespace {

using Scores = std::map<std::string, double>;

Gradebook gradebook_of(const std::string& text, const Download& download, const std::string& column = "") {
  const Workspace here;
  here.write("export.csv", text);
  return {here.path() / "export.csv", column, download};
}

std::string refusal_of(const std::string& text, const std::string& column) try {
  return gradebook_of(text, {}, column).column();
} catch (const InputError& error) {
  return error.what();
}

Download one_student() { return {"Canvas", {{.id = "4021", .name = "núñezana"}}}; }

std::string with_score(const std::string& text, double score) {
  return gradebook_of(text, one_student()).fill({{"4021", score}}, 100, false).bytes;
}

}  // namespace

TEST_CASE("every export is filled from every download, and nothing else in it changes") {
  const Files work{{"maze.cpp", {}}};
  const std::vector<Handin> handins{
      {"Student Núñez", work}, {"Student Absent", {}}, {"Student O'Third", work}};
  for (const std::string layout : layouts) {
    const Workspace here;
    const WrittenDownload written = write_download(layout, handins, here.path());
    const Download download = open_download(written.path);
    for (const std::string lms : gradebook_layouts) {
      // Moodle's worksheet has no user names, which are all that a plain folder has.
      if (layout == "folder" && lms == "Moodle") continue;
      INFO(layout << " into " << lms);
      const std::string exported = gradebook_export(lms, handins);
      const Gradebook book = gradebook_of(exported, download, lms == "Moodle" ? "" : "maze");
      CHECK(book.unmatched().empty());
      REQUIRE(book.missing().size() == 1);
      CHECK_SAYS(book.missing()[0].name, "Absent");
      const auto [bytes, warnings, cells] =
          book.fill({{written.ids[0], 87.5}, {written.ids[2], 66.666}}, 100, false);
      CHECK(warnings.empty());
      CHECK(replace_all(replace_all(bytes, "87.5", ""), "66.67", "") == exported);
      here.write("filled.csv", bytes);
      const Csv filled =
          read_csv(here.path() / "filled.csv", [](const CsvRow&) { return true; }).value_or(Csv());
      const std::size_t column = column_headed(filled.header, lower_case(book.column())).value_or(0);
      CHECK(filled.rows.at(filled.rows.size() - 3)[column] == "87.5");
      CHECK(filled.rows.back()[column] == "66.67");
    }
  }
}

TEST_CASE("an export goes back as it was saved") {
  // @ stands for the cell.
  const std::vector<std::pair<std::string, std::string>> rows{
      {"\xEF\xBB\xBFStudent,ID,SIS Login ID,Section,Maze (1)\r\n\"Núñez, Ana\",4021,00123,A,@\r\n", "7.5"},
      {"Student;ID;Section;Maze (1)\n;;;Manual Posting\nPoints Possible;;;100,00\nNúñez, Ana;4021;A;@",
       "7,5"},
      {"Student;ID;Section;Maze (1)\nPoints Possible;;;100.00\nNúñez, Ana;4021.0;A;@", "7.5"},
      {"Student\tID\tSection\tMaze (1)\rN\xfa\xf1"
       "ez\t4021\tA\t@\r",
       "7.5"},
      {"Autumn term\n\nLastName,FirstName, id ,Section,Maze (1)\n,,,,\nNúñez,Ana, 4021 "
       ",\"A\n\"\"B\"\"\",\"@\"\n\n",
       "7.5"},
  };
  for (const auto& [text, score] : rows)
    CHECK(with_score(replace_all(text, "@", ""), 7.5) == replace_all(text, "@", score));

  const std::string head = "Student\tID\tSection\tMaze (1)\nNúñez\t4021";
  CHECK(with_score(head + "\n", 7) == head + "\t\t7\n");
  CHECK(with_score(encode_text_like("\xFF\xFE", head + "\tA\t\n"), 7) ==
        encode_text_like("\xFF\xFE", head + "\tA\t7\n"));
}

TEST_CASE("a gradebook lends the names that a download has squeezed") {
  Download download{"Canvas", {{.id = "4021", .name = "núñezana"}, {.id = "4022", .name = "doejo"}}};
  gradebook_of("Student,ID,Section,Maze (1)\n\"Núñez, Ana\",4021,A,\n", download).lend_names(download);
  CHECK(download.students[0].name == "Núñez, Ana");
  CHECK(download.students[1].name == "doejo");
}

TEST_CASE("an unclear column or a broken export is refused with the fix") {
  const std::string two = "Student,ID,Section,Maze (1),Maze (2),Lab 1 (3),Current Score\n";
  CHECK_SAYS(refusal_of(two, ""), "\n  --column 'Maze (1)'\n  --column 'Maze (2)'\n  --column 'Lab 1 (3)'");
  CHECK_OMITS(refusal_of(two, ""), "Current Score");
  CHECK_SAYS(refusal_of(two, "Maze"), "several columns");
  CHECK_SAYS(refusal_of(two, "Lab"), "no grade column is named \"Lab\"");
  CHECK_SAYS(refusal_of(two, "ID"), "no grade column");
  CHECK(refusal_of(two, "Maze (2)") == "Maze (2)");
  CHECK(refusal_of(two, "lab 1") == "Lab 1 (3)");
  CHECK_SAYS(refusal_of("a,b\n1,2\n", ""), "no header row");
  CHECK_SAYS(refusal_of("id,name,Maze\n1,Doe, Jo,5\n", ""), ":2: this row has more cells");
  CHECK_SAYS(refusal_of("id,name,Maze\n1,\"Doe, Jo,\n2,\"Roe, Ann\",\n", ""), ":2: a quotation mark");
  CHECK_SAYS(refusal_of({"PK\3\4\0\0", 6}, ""), "CSV UTF-8");
}

TEST_CASE("a student who matches nobody or two people is reported, and no cell is guessed") {
  const std::string text =
      "Username,Last Name,First Name,Maze |1\njd1,Doe,Jo,\njd2,Doe,Jo,\nar,Roe,Ann,\nap,Poe,Al,\nbm,Moe,Bo,\n"
      "cl,Loe,Cy,\ndk,Koe,Di,\n";
  const Download download{"folder",
                          {{.id = "1", .name = "Jo Doe"},
                           {.id = "2", .name = "No Body"},
                           {.id = "ar", .name = "Al Poe"},
                           {.id = "bm", .name = "bm"},
                           {.id = "moe_bo", .name = "moe_bo"},
                           {.id = "CL", .name = "CL"}}};
  const Gradebook book = gradebook_of(text, download);
  CHECK(book.unmatched().size() == 5);
  CHECK_SAYS(book.unmatched().at("1"),
             "Jo Doe (1) matches 2 people in the gradebook by id or name, as on lines 2 and 3");
  CHECK_SAYS(book.unmatched().at("2"), "matches nobody");
  CHECK_SAYS(book.unmatched().at("ar"), "matches 2 people");
  CHECK_SAYS(book.unmatched().at("bm"), "and so does moe_bo");
  REQUIRE(book.missing().size() == 1);
  Scores scores{{book.missing()[0].id, 5}};
  for (const Student& student : download.students) scores[student.id] = 9;
  CHECK(book.fill(scores, 10, false).bytes == replace_all(replace_all(text, "Cy,", "Cy,9"), "Di,", "Di,5"));

  // One LMS's number means nothing in another's gradebook.
  CHECK(gradebook_of("Student,ID,Section,Maze (1)\nAnn Roe,51,A,\n",
                     {"Moodle", {{.id = "51", .name = "Jo Doe"}}})
            .unmatched()
            .contains("51"));
}

TEST_CASE("a name is found in either order and however its accents are written") {
  const auto doubts = [](const std::string& text, const std::string& name) {
    const Gradebook book = gradebook_of(text, {"Brightspace", {{.id = "1", .name = name}}});
    return book.unmatched().empty() ? "" : book.unmatched().at("1");
  };
  const std::string text = "id,name,Maze\n7,\"Núñez, Éva\",\n8,Jo Doe,\n9,Jö Doe,\n";
  for (const char* name : {"Éva Núñez", "E\u0301va Nu\u0301n\u0303ez", "nunez_eva", "ÉVA NÚÑEZ"})
    CHECK(doubts(text, name).empty());
  CHECK_SAYS(doubts(text, "Ava Núñez"), "matches nobody");
  CHECK_SAYS(doubts(text, "Jo Doe"), "matches 2 people");
  CHECK_SAYS(doubts("id,name,Maze\n7,N\xfa\xf1o,\n", "Núño"), "CSV UTF-8");
  CHECK_SAYS(doubts("Username,Maze\njd1,\n", "Jo Doe"), "export the gradebook with first and last names");
}

TEST_CASE("a Moodle group's score goes to its members, and not to the participant with its number") {
  const std::string text =
      "Identifier,Full name,Group,Grade\nParticipant 1,Jo Doe,Red,\nParticipant 2,Ann Roe,Blue,\n"
      "Participant 3,Al Poe,Blue,\n";
  const Gradebook book =
      gradebook_of(text, {"Moodle", {{.id = "1", .name = "Blue"}, {.id = "2", .name = "Green"}}});
  CHECK(book.fill({{"1", 8}, {"2", 3}}, 10, false).bytes == replace_all(text, "Blue,", "Blue,8"));
  CHECK(book.unmatched().contains("2"));
}

TEST_CASE("a name is found in any script, and only accents are passed over") {
  const auto row_of = [](const std::string& name) -> std::string {
    Download download{"folder", {{.id = "x", .name = name}}};
    const Gradebook book = gradebook_of(
        "id,name,Maze\n1,Иван Петров,\n2,Nguyễn Văn Đức,\n3,Søren Łoś,\n4,Οδυσσέας Ελύτης,\n5,Işık İnan,\n"
        "6,Lê Hùng,\n7,Lê Hưng,\n8,राम,\n9,山田 太郎,\n10,김민준,\n11,Jo O’Neil-Groß,\n",
        download);
    const std::string bytes = book.fill({{"x", 5}}, 5, false).bytes;
    for (const std::string_view line : lines_of(bytes)) {
      if (line.ends_with(",5")) return std::string(line.substr(0, line.find(',')));
    }
    return "none";
  };
  for (const auto& [name, row] : std::map<std::string, std::string>{{"петров_иван", "1"},
                                                                    {"Van Duc Nguyen", "2"},
                                                                    {"soren los", "3"},
                                                                    {"ΟΔΥΣΣΕΑΣ ΕΛΥΤΗΣ", "4"},
                                                                    {"isik inan", "5"},
                                                                    {"Lê Hưng", "7"},
                                                                    {"Le Hung", "none"},
                                                                    {"राम", "8"},
                                                                    {"रमा", "none"},
                                                                    {"太郎\u3000山田", "9"},
                                                                    {"\u1100\u1175\u11b7민준", "10"},
                                                                    {"jo oneilgross", "11"}})
    CHECK(row_of(name) == row);
}

TEST_CASE("a student number in a Brightspace download tells namesakes apart") {
  const std::string text =
      "OrgDefinedId,Last Name,First Name,Maze Points Grade,End-of-Line "
      "Indicator\n#A1,Doe,Jo,,#\n#A2,Doe,Jo,@,#\n";
  const Download download{"Brightspace", {{.id = "31", .name = "Jo Doe", .number = "A2"}}};
  CHECK(gradebook_of(replace_all(text, "@", ""), download).fill({{"31", 9}}, 10, false).bytes ==
        replace_all(text, "@", "9"));
}

TEST_CASE("a translated Moodle worksheet is read by the order of its columns") {
  const std::string text =
      "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Bewertung kann geändert werden,Geändert\n"
      "Teilnehmer/in51,Jo Doe,Entwurf (nicht abgegeben),Rot,@,\"10,00\",Ja,-\n"
      "Teilnehmer/in52,Ann Roe,Abgegeben,Blau,,\"10,00\",Nein,-\n"
      "Teilnehmer/in53,Al Poe,Abgegeben,Blau,@,\"10,00\",Ja,-\nMittelwert,,,,7\n";
  const std::string blank = replace_all(text, "@", "");
  const Download download{"Moodle", {{.id = "1", .name = "Rot"}, {.id = "2", .name = "Blau"}}};
  for (const char* column : {"", "BEWERTUNG"}) {
    const Gradebook book = gradebook_of(blank, download, column);
    CHECK(book.fill({{"1", 85}, {"2", 5}}, 100, false).bytes == blank);
    const auto [bytes, warnings, cells] = book.fill({{"1", 85}, {"2", 85}}, 100, true);
    CHECK(bytes == replace_all(text, "@", "\"8,5\""));
    CHECK_SAYS(join(warnings, "\n"), "2 does not get the score 8.5: the grade cannot be changed");
    CHECK_SAYS(join(book.remarks_on("1"), "\n"), "draft");
    CHECK(book.remarks_on("2").empty());
  }
  CHECK_SAYS(refusal_of(blank, "Bestwertung"), "--column Bewertung");
}

TEST_CASE("a Moodle grade that is locked or above the maximum is left alone") {
  const std::string text =
      "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed\n"
      "Participant 1,A,Draft (not submitted),@,100.00,Yes\nParticipant 2,B,Submitted,3,100.00,No\n"
      "Participant 3,C,Submitted,,100.00,Yes\n";
  const Gradebook book = gradebook_of(
      replace_all(text, "@", ""),
      {"Moodle", {{.id = "1", .name = "A"}, {.id = "2", .name = "B"}, {.id = "3", .name = "C"}}});
  const auto [bytes, warnings, cells] = book.fill({{"1", 100}, {"2", 90}, {"3", 105}}, 100, false);
  CHECK(cells == 1);
  CHECK(bytes == replace_all(text, "@", "100"));
  CHECK_SAYS(join(warnings, "\n"), "2 does not get the score 90: the grade cannot be changed");
  CHECK_SAYS(join(warnings, "\n"), "3 does not get the score 105: it is above the column's maximum of 100");
  CHECK_SAYS(join(book.remarks_on("1"), "\n"), "draft");
  CHECK_SAYS(refusal_of("Identifier,Full name,Grade,Scale\n", ""), "graded on a scale");
}

TEST_CASE("a total is read in any locale, and an unclear one leaves the column as it was") {
  const auto cell = [](const std::string& text, double score, double max_score = 100) {
    const std::string bytes =
        gradebook_of(text, {"folder", {{.id = "jd1"}}}).fill({{"jd1", score}}, max_score, true).bytes;
    return replace_all(bytes.substr(text.size()), "\"", "");
  };
  const auto blackboard = [](const std::string& total) {
    return "Last Name,Username,\"Overall Grade [Total Pts: up to 5 Letter] |1\",\"Maze [Total Pts: " + total +
           " Score] |2\"\nDoe,jd1,,";
  };
  const auto canvas = [](const std::string& other, const std::string& total) {
    return "Student,ID,Section,Quiz,Maze (1)\nPoints Possible,,," + other + ",\"" + total + "\"\nDoe,jd1,A,,";
  };
  for (const char* total :
       {"1000", "1,000", "1 000", "1\u00a0000", "1\u202f000", "1'000", "1’000", "1,000.00"})
    CHECK(cell(blackboard(total), 87.55) == "875.5");
  for (const char* total : {"1.000", "1.000,00", "1 000,0"}) CHECK(cell(blackboard(total), 87.55) == "875,5");
  for (const char* total : {"1,125", "1,0,0", "0"}) CHECK(cell(blackboard(total), 50).empty());
  CHECK(cell(canvas("", "1,000.00"), 87.55) == "875.5");
  CHECK(cell(replace_all(canvas("", "20"), "Points Possible", "Puntos posibles"), 50) == "10");
  CHECK(cell(lower_case(blackboard("20")), 50) == "10");
  CHECK(cell(canvas("", "1,000"), 50).empty());
  CHECK(cell(canvas("", "(read only)"), 50).empty());
  CHECK(cell(canvas("2.50", "1,000"), 50) == "500");
  CHECK(cell(canvas("", "100.000"), 50) == "50");

  CHECK(cell(canvas("", "1"), 99.7) == "0.99");
  CHECK(cell(canvas("", "10"), 999.9, 1000) == "9.99");
  CHECK(cell(canvas("", "10"), 0.1 + 0.7, 0.8) == "10");
  CHECK_SAYS(refusal_of(blackboard("5"), "Overall Grade"), "no grade column");
  CHECK_SAYS(refusal_of("Last Name,Username,Overall Grade,Maze |1\n", "Overall Grade"), "no grade column");
}

TEST_CASE("another total, an excused student and a replaced grade are all pointed out") {
  const std::string head = "Student,ID,Section,Maze (1)\nPoints Possible,,,20\n";
  const Gradebook book = gradebook_of(head + "A,1,S,3\nB,2,S,EX\nC,3,S,4\n\"Student, Test\",9,S,\n",
                                      {"Canvas", {{.id = "1"}, {.id = "2"}, {.id = "3"}}});
  CHECK(book.missing().empty());
  const FilledGradebook unscaled = book.fill({{"1", 50}, {"3", 10}}, 100, false);
  CHECK_SAYS(unscaled.bytes, "A,1,S,3\nB,2,S,EX\nC,3,S,4\n");
  CHECK_SAYS(unscaled.warnings.at(0),
             "no score was written into \"Maze (1)\": it is out of 20 and the suite out of 100");
  const FilledGradebook plain = book.fill({{"1", 5}, {"2", 5}}, 15, false);
  CHECK_SAYS(plain.bytes, "A,1,S,5\nB,2,S,EX\nC,3,S,4\n");
  for (const char* part : {"out of 20 and the suite out of 15", "2 keeps the mark EX", "replaced 1 earlier"})
    CHECK_SAYS(join(plain.warnings, "\n"), part);
  const FilledGradebook scaled = book.fill({{"1", 50}, {"3", 110}}, 100, true);
  CHECK_SAYS(scaled.bytes, "A,1,S,10\nB,2,S,EX\nC,3,S,22\n");
  CHECK_SAYS(join(scaled.warnings, "\n"), "3 has 22, above the column's total");
}

TEST_CASE("feedback is named as each LMS's bulk upload asks, in a form that opens") {
  const auto returned = [](const Files& download) {
    const Workspace here;
    write_files(here.path(), download);
    ZipWriter zip;
    for (const Student& student : open_download(here.path()).students)
      add_feedback(zip, student, "text", "html");
    Files files;
    walk_archive(zip.finish(), [&](const Entry& entry) { files[entry.name] = {entry.read()}; });
    return files;
  };
  CHECK(returned({{"doejo_4021_1_Makefile", {}},
                  {"doejo_4021_2_maze-1.cpp", {}},
                  {"roeann_LATE_4022_3_hw.zip", {}},
                  {"poeal_4023_text.html", {}}}) ==
        Files{{"doejo_4021_2_maze-1.cpp", {"text"}},
              {"roeann_LATE_4022_3_hw.zip",
               {zip_of({{"feedback.html", {"html"}}, {"feedback.txt", {"text"}}})}}});
  CHECK(returned({{"doejo_4021_1_linkedlist.h", {}},
                  {"doejo_4021_2_maze.cpp", {}},
                  {"roeann_4022_3_my_links.txt", {}},
                  {"team_1_4090_88600_maze.cpp", {}}}) ==
        Files{{"doejo_4021_2_maze.cpp", {"text"}},
              {"roeann_4022_3_my_feedback-links.txt", {"text"}},
              {"group-team-1_4090_88600_maze.cpp", {"text"}}});
  CHECK(returned({{"Team 7_12_assignsubmission_file/maze.cpp", {}}}) ==
        Files{{"Team 7_12_assignsubmission_file_feedback.html", {"html"}}});
  CHECK(returned({{"an1_Ana Núñez_51_assignsubmission_file/maze.cpp", {}}}) ==
        Files{{"an1 Ana Núñez_51_assignsubmission_file_feedback.html", {"html"}}});
}

}  // namespace mazegrade::testing
