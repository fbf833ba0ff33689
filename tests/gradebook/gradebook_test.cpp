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
      const auto [bytes, warnings] =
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

TEST_CASE("an unclear column or a broken export is refused with the cure") {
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

TEST_CASE("a translated Moodle worksheet is filled once its column is named") {
  const std::string text =
      "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Geändert,Kommentar\n"
      "Teilnehmer/in51,Jo Doe,Abgegeben,,\"100,00\",-,\n";
  const Gradebook book = gradebook_of(text, {"Moodle", {{.id = "51", .name = "Jo Doe"}}}, "Bewertung");
  CHECK(book.fill({{"51", 80}}, 100, false).bytes == replace_all(text, "Abgegeben,", "Abgegeben,80"));
}

TEST_CASE("another total, an excused student and a replaced grade are all pointed out") {
  const std::string head = "Student,ID,Section,Maze (1)\nPoints Possible,,,20\n";
  const Gradebook book = gradebook_of(head + "A,1,S,3\nB,2,S,EX\nC,3,S,4\n\"Student, Test\",9,S,\n",
                                      {"Canvas", {{.id = "1"}, {.id = "2"}, {.id = "3"}}});
  CHECK(book.missing().empty());
  const FilledGradebook plain = book.fill({{"1", 50}, {"2", 50}}, 100, false);
  CHECK_SAYS(plain.bytes, "A,1,S,50\nB,2,S,EX\nC,3,S,4\n");
  for (const char* part : {"out of 20 and the suite out of 100", "2 keeps the mark EX", "replaced 1 earlier"})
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
  CHECK(returned({{"an1_Ana Núñez_51_assignsubmission_file/maze.cpp", {}}}) ==
        Files{{"an1 Ana Núñez_51_assignsubmission_file_feedback.html", {"html"}}});
}

}  // namespace mazegrade::testing
