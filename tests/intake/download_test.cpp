#include "intake/download.hpp"

#include <algorithm>

#include "intake/archive.hpp"
#include "kit/catch.hpp"
#include "kit/downloads.hpp"
#include "kit/workspace.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"

namespace mazegrade::testing {
namespace {

Download download_of(const Files& files) {
  Entries entries;
  for (const auto& [name, file] : files)
    entries.push_back(
        {.name = name, .size = file.content.size(), .read = [text = file.content] { return text; }});
  return sort_download(entries, true);
}

Download download_named(const std::vector<std::string>& names) {
  Files files;
  for (const std::string& name : names) files[name];
  return download_of(files);
}

std::string file_names(const Student& student) {
  std::vector<std::string> names;
  for (const auto& [name, file] : student.load ? student.load().files : Files()) names.push_back(name);
  return join(names, " ");
}

// A line for each student.
std::string summary(const Download& download) {
  std::string text = download.layout;
  for (const Student& student : download.students) {
    text +=
        formatted("\n{}|{}|{}|{}", student.id, student.name,
                  student.hand_in.late ? "late" : timestamp_text(student.hand_in.time), file_names(student));
  }
  return text;
}

std::vector<Handin> made_up_class() {
  std::vector<Handin> handins;
  for (int number = 1; number <= 12; ++number) {
    handins.push_back({formatted("Stüdent {:02}", number),
                       {{"Makefile", {"Maze: main.o maze.o\n"}},
                        {"maze.cpp", {formatted("// {}", std::string(number * 3000UL, 'x'))}},
                        {"maze.hpp", {}}}});
  }
  handins[2].files["tests/one.txt"] = {"*"};
  handins[3].files["tests/one.txt"] = {"*"};
  return handins;
}

}  // namespace

TEST_CASE("one class reads the same in every layout, packed or unpacked") {
  const std::vector<Handin> handins = made_up_class();
  for (const std::string layout : layouts) {
    const Workspace here;
    const WrittenDownload written = write_download(layout, handins, here.path());
    const std::string unpack = layout == "folder" ? "" : "unzip -qd submissions " + written.path.native();
    REQUIRE(here.run("set -e; export LC_ALL=C.UTF-8\n" + unpack +
                     "\ntar -czf class.tgz submissions; zip -qr -fz zip64.zip submissions\n"
                     "cd submissions; zip -qr0 - . | cat > ../streamed.zip")
                .status == 0);
    for (const fs::path& form :
         {written.path.filename(), {"submissions"}, {"class.tgz"}, {"zip64.zip"}, {"streamed.zip"}}) {
      INFO(layout << " as " << form.native());
      const Download download = open_download(here.path() / form);
      CHECK(download.layout == layout);
      CHECK(join(download.strays, "\n").empty());
      REQUIRE(download.students.size() == handins.size());
      std::vector<Files> loaded(handins.size());
      parallel_for(loaded.size(), 4,
                   [&](std::size_t at) { loaded[at] = download.students[at].load().files; });
      for (std::size_t at = 0; at < handins.size(); ++at) {
        CHECK(download.students[at].id == written.ids[at]);
        CHECK(loaded[at] == handins[at].files);
      }
    }
  }
}

TEST_CASE("each LMS's names are read in all their variants") {
  const std::vector<std::pair<std::vector<std::string>, std::string>> rows{
      {{"doejo_4021_88310_maze.cpp", "doejo_4021_88311_2026_notes.txt", "roeann_LATE_4077_88412_my_maze.cpp",
        "poe--al-late_4080_88500_maze.cpp", "team_1_4090_88600_maze.cpp", "núñezana_4095_text.html"},
       "Canvas\n4021|doejo||2026_notes.txt "
       "maze.cpp\n4077|roeann|late|my_maze.cpp\n4080|poe--al|late|maze.cpp\n"
       "4090|team_1||maze.cpp\n4095|núñezana||text.html"},
      {{"anon_a1B2c_88310_maze.cpp", "LATE_anon_12345_88311_maze.cpp"},
       "Canvas\nanon_12345||late|maze.cpp\nanon_a1B2c|||maze.cpp"},
      {{"Jo Doe_51_assignsubmission_file/maze.cpp", "Jo Doe_51_assignsubmission_onlinetext/onlinetext.html",
        "Jo Doe_52_assignsubmission_file_/src/maze.cpp", "ar1_Ann Roe_53_assignsubmission_file_my_maze.cpp",
        "Default group_assignsubmission_file/maze.cpp"},
       "Moodle\n51|Jo Doe||maze.cpp onlinetext.html\n52|Jo Doe||src/maze.cpp\n53|ar1 Ann Roe||my_maze.cpp\n"
       "Default group|Default group||maze.cpp"},
      {{"31-9 - Jo Doe - Oct 5, 2026 926 PM/new.cpp", "31-9 - Jo Doe - Oct 5, 2026 1159 AM/old.cpp",
        "32-9 - Ann Roe - Poe - Oct 10, 2026 1205 AM - a - b.cpp",
        "32-9 - Ann Roe - Poe - Oct 9, 2026 1205 PM - old.cpp", "33-9 - Al Poe - 5 October 2026 2126/a.cpp"},
       "Brightspace\n31|Jo Doe|2026-10-05 21:26:00|new.cpp\n32|Ann Roe - Poe|2026-10-10 00:05:00|a - b.cpp\n"
       "33|Al Poe|2026-10-05 21:26:00|a.cpp"},
      {{"31-9 - Jo Doe- Oct 5, 2026 926 PM - a.cpp", "31-9 - JO DOE - Sept 5, 2026 926 p.m./old.cpp",
        "32-9 - A002 - Ann Roe - Oct 5, 2026 9:26\u202fAM/a.cpp",
        "33-9 - A003_Al_May_Oct 5, 2026 926 PM_my_a.cpp", "34-9 - bmoe - Bo Moe- 5 Oct 2026 2126 - am.cpp",
        "35-9 - 005 Иван Петров - Oct 5, 2026 1205 AM/a.cpp"},
       "Brightspace\n31|Jo Doe|2026-10-05 21:26:00|a.cpp\n32|Ann Roe|2026-10-05 09:26:00|a.cpp\n"
       "33|Al May|2026-10-05 21:26:00|my_a.cpp\n34|Bo Moe|2026-10-05 21:26:00|am.cpp\n"
       "35|Иван Петров|2026-10-05 00:05:00|a.cpp"},
      {{"Jose\u0301/a.cpp", "José/b.cpp", "Zoe\u0308.zip", "Zoë/a.cpp"},
       "folder\nJosé|José||a.cpp b.cpp\nZoë|Zoë||a.cpp\nZoë.zip|Zoë.zip||"},
      {{"9-31 - Jo Doe - Oct 5, 2026 926 PM/a.cpp", "9-32 - Ann Roe - Oct 5, 2026 926 PM/a.cpp"},
       "Brightspace\n31|Jo Doe|2026-10-05 21:26:00|a.cpp\n32|Ann Roe|2026-10-05 21:26:00|a.cpp"},
      {{"Maze_jd1_attempt_2026-10-05-21-26-00_maze.cpp", "Maze_jd1_attempt_2026-10-06-09-00-00.txt",
        "Maze_ar2_attempt_2026-10-06-09-00-00.txt"},
       "Blackboard\nar2||2026-10-06 09:00:00|\njd1||2026-10-05 21:26:00|maze.cpp"},
      {{"jo_2026_10_maze.zip", "ann_2026_10_maze.zip"},
       "folder\nann_2026_10_maze|ann_2026_10_maze||\njo_2026_10_maze|jo_2026_10_maze||"},
      {{"00123/maze-1.cpp", "jo/a.cpp", "jo.zip", "ann.tar.gz", "al_1_2_x.zip"},
       "folder\n00123|00123||maze-1.cpp\nal_1_2_x|al_1_2_x||\nann|ann||\njo|jo||a.cpp\njo.zip|jo.zip||"},
      {{"jo/makefile", "jo/tests/a.cpp"}, "folder\njo|jo||makefile tests/a.cpp"},
  };
  for (const auto& [names, expected] : rows) CHECK(summary(download_named(names)) == expected);
}

TEST_CASE("Canvas's numbers come off, and the student's own stay") {
  const auto restored = [](const Files& files) {
    Files download;
    for (const auto& [name, file] : files)
      download[formatted("doejo_4021_{}_{}", 88310 + download.size(), name)] = file;
    return download_of(download).students.at(0);
  };
  const std::string uuid = "3f2b8c1e-9d4a-4e6b-8a70-5c1d2e3f4a5b";
  const Student again =
      restored({{"maze-1.cpp", {"// maze-1.cpp"}}, {"Makefile-2", {}}, {"maze-" + uuid + ".hpp", {}}});
  CHECK(file_names(again) == "Makefile maze.cpp maze.hpp");
  CHECK_SAYS(again.load().repairs.at(0), "Makefile-2 to Makefile, maze-1.cpp to maze.cpp");
  CHECK(file_names(restored({{"maze.cpp" + uuid, {}}})) == "maze.cpp");
  CHECK(file_names(restored({{"makefile", {"Maze: part-1.o"}}, {"part-1.cpp", {"// part.cpp"}}})) ==
        "makefile part-1.cpp");
  CHECK(file_names(restored({{"makefile", {"include rules.mk"}}, {"rules-3.mk", {}}, {"test-1.txt", {}}})) ==
        "makefile rules.mk test-1.txt");
  CHECK(file_names(restored({{"a.cpp", {}}, {"a-1.cpp", {}}})) == "a-1.cpp a.cpp");
}

TEST_CASE("Blackboard's receipts give names, and a comment cannot forge one") {
  const std::string jo = "Maze_4_jo_doe_attempt_2026-10-05-21-26-00";
  const std::string ann = "Maze_4_ann_roe_attempt_2026-10-05-21-26-00";
  const std::string receipt = formatted(
      "\xEF\xBB\xBFName: Jo (JJ) Doe (jo_doe)\r\nComments:\r\nFiles:\r\n\tOriginal filename: taken.cpp\r\n"
      "\tFilename: {}_maze.cpp\r\nFiles:\r\n\tOriginal filename: my maze.cpp\r\n\tFilename: mangled.cpp\r\n",
      ann);
  CHECK(summary(download_of({{jo + ".txt", {receipt}}, {"mangled.cpp", {}}, {ann + "_maze.cpp", {}}})) ==
        "Blackboard\nann_roe||2026-10-05 21:26:00|maze.cpp\njo_doe|Jo (JJ) Doe|2026-10-05 21:26:00|my "
        "maze.cpp");
}

TEST_CASE("Gradescope's metadata gives groups, over several documents") {
  const std::string metadata = R"(---
submission_1:
  :submitters:
  - {":name": Jo Doe, ":sid": '00123', ":email": jo@example.edu}
  - :name: !binary TsO6w7Fleg==
    :sid:
    :email: an@example.edu
  :created_at: &1 2026-10-05 21:26:00.000000000 -07:00
  :history:
  - :created_at: 2026-10-01 10:00:00.000000000 -07:00
    :submitters: [{":name": Somebody Else}]
...
submission_2:
  :submitters:
  - :name: Al Poe
    :sid: '00123'
  :created_at: 2026-10-06 08:00:00.000000000 Z
)";
  Files files{{"submission_metadata.yml", {metadata}},
              {"submission_1/a.cpp", {}},
              {"submission_2/b.cpp", {}},
              {"submission_3/c.cpp", {}}};
  const Download download = download_of(files);
  CHECK(summary(download) ==
        "Gradescope\n00123|Al Poe|2026-10-06 08:00:00 Z|b.cpp\n00123~2|Jo Doe|2026-10-05 21:26:00 "
        "-07:00|a.cpp\n"
        "an@example.edu|Núñez|2026-10-05 21:26:00 -07:00|a.cpp\nsubmission_3|||c.cpp");
  CHECK(download.students.at(1).group == "submission_1");
  CHECK(download.students.at(0).group.empty());
  CHECK_SAYS(join(download.strays, "\n"), "submission_3: submission_metadata.yml names nobody");
  CHECK_SAYS(join(download.strays, "\n"), "the id 00123 of Jo Doe is taken");

  files["submission_metadata.yml"].content = "submission_1: {\":submitters\": [{\":name\": !binary é}]}";
  CHECK(download_of(files).students.at(0).name == "é");
  files["submission_metadata.yml"].content = "a: [";
  CHECK_THROWS_AS(download_of(files), DamagedInput);
}

TEST_CASE("the latest attempt is the latest instant, on the night that the clocks go back too") {
  const auto graded = [](const char* first, const char* second) {
    constexpr std::string_view record =
        "submission_{}:\n  :submitters: [{{':sid': '7'}}]\n  :created_at: {}\n";
    return file_names(download_of({{"submission_metadata.yml",
                                    {formatted(record, 9, first) + formatted(record, 10, second)}},
                                   {"submission_9/first.cpp", {}},
                                   {"submission_10/second.cpp", {}}})
                          .students.at(0));
  };
  CHECK(graded("2026-11-01 01:10:00.0 -05:00", "2026-11-01 01:50:00.0 -04:00") == "first.cpp");
  CHECK(graded("2026-11-01T23:00:00Z", "2026-11-02 04:29:00 +05:30") == "first.cpp");
  CHECK(graded("2026-11-01 01:10:00.1 Z", "2026-11-01 01:10:00.9 Z") == "second.cpp");
  CHECK(graded("", "") == "second.cpp");

  const auto receipt = [](const std::string& time) {
    return File{"Name: Jo Doe (jd1)\nAssignment: Maze\nDate Submitted: Sunday, November 1, 2026 " + time +
                "\n"};
  };
  const std::string night = "Maze_jd1_attempt_2026-11-01-01-";
  CHECK(summary(download_of({{night + "50-00.txt", receipt("1:50:00 AM EDT")},
                             {night + "50-00_old.cpp", {}},
                             {night + "10-00.txt", receipt("1:10:00 AM EST")},
                             {night + "10-00_new.cpp", {}}})) ==
        "Blackboard\njd1|Jo Doe|2026-11-01 01:10:00|new.cpp");
  CHECK(!read_timestamp("2026-02-30 01:10:00"));
}

TEST_CASE("a zip's names are read in code page 437 unless they are UTF-8") {
  const Workspace here;
  write_files(here.path(),
              {{"Jos\x82 Mu\xa4oz/a.cpp", {}}, {"José Muñoz/b.cpp", {}}, {"\x9a\xe1\x80/a.cpp", {}}});
  REQUIRE(here.run("LC_ALL=C zip -qr class.zip *").status == 0);
  CHECK(summary(open_download(here.path() / "class.zip")) ==
        "folder\nJosé Muñoz|José Muñoz||a.cpp b.cpp\nÜßÇ|ÜßÇ||a.cpp");
}

TEST_CASE("whatever belongs to nobody is reported") {
  const Workspace here;
  write_files(here.path(), {{"jo/a.cpp", {}}, {"notes.txt", {}}, {".git/HEAD", {}}, {"out/grades.csv", {}}});
  REQUIRE(here.run("mkdir ann && ln -s jo al").status == 0);
  const Download download = open_download(here.path(), {here.path() / "out"});
  CHECK(summary(download) == "folder\nann|ann||\njo|jo||a.cpp");
  CHECK(!download.students.at(0).load);
  CHECK(join(download.strays, "\n") ==
        "left out .git: it is not a submission\nleft out al: a link is not followed\n"
        "left out notes.txt: it belongs to no student");
  CHECK_THROWS_AS(open_download(here.path() / "jo"), InputError);
  CHECK_THROWS_AS(open_download(here.path() / "notes.txt"), InputError);

  CHECK(join(download_named({"doejo_4021_88310_a.cpp", "../up.cpp", "roster.csv"}).strays, "\n") ==
        "left out ../up.cpp: it belongs to no student\nleft out roster.csv: it belongs to no student");
  CHECK(download_named({"class/jo/a.cpp", "class/ann/a.cpp", "notes.txt"}).strays ==
        std::vector<std::string>{"left out notes.txt: it belongs to no student"});
}

TEST_CASE("damage to a student's archive is theirs, and damage to the download is not") {
  const Workspace here;
  std::string zip =
      zip_of({{"a/maze.cpp", {std::string(100, 'a')}}, {"b/hw.zip", {"PK"}}, {"c/maze.cpp", {}}});
  const std::size_t content = 30 + zip[26] + zip[28];
  zip[content + 1] = static_cast<char>(~zip[content + 1]);
  here.write("class.zip", zip);
  const Download download = open_download(here.path() / "class.zip");
  CHECK_THROWS_AS(download.students.at(0).load(), HostError);
  CHECK_SAYS(download.students.at(1).load().refusal, "hw.zip is damaged");
  CHECK(file_names(download.students.at(2)) == "maze.cpp");

  here.write("cut.zip", zip.substr(0, zip.size() - 30));
  CHECK_THROWS_AS(open_download(here.path() / "cut.zip"), InputError);
}

}  // namespace mazegrade::testing
