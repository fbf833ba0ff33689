#include "intake/submission.hpp"

#include <random>

#include "intake/archive.hpp"
#include "intake/candidates.hpp"
#include "intake/limits.hpp"
#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "support/error.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

using Names = std::vector<std::string>;

Files solver(const std::string& folder = "", const std::string& version = "new") {
  return {{folder + "makefile", {"Maze: main.o maze.o\n"}},
          {folder + "maze.cpp", {"// " + version}},
          {folder + "maze.hpp", {"#pragma once\n"}}};
}

Files operator+(Files files, const Files& more) {
  files.insert(more.begin(), more.end());
  return files;
}

Files zipped(const std::string& name, const Files& files) { return {{name, {zip_of(files)}}}; }

const Files provided{{"main.cpp", {"#include \"maze.hpp\"\n"}}};
const Expected with_make{"Maze", "./Maze", provided, true};

// One candidate of a submission, with all that was done to come to it.
struct Reading {
  Files files;
  std::string notes;
};

std::vector<Reading> readings_of(const Submission& submission, const Expected& expected = with_make) {
  std::vector<Reading> readings;
  for (const Candidate& candidate : candidates_in(submission, expected))
    readings.push_back(
        {files_of(candidate), join(submission.repairs, "\n") + '\n' + join(candidate.repairs.lines(), "\n")});
  return readings;
}

Reading likeliest(const Submission& submission) { return readings_of(submission).at(0); }

// Checks on the way that a folder and a zip of it give the same files.
Submission files_taken(const Files& files) {
  const Workspace here;
  write_files(here.path() / "work", files);
  here.write("work.zip", zip_of(files));
  Submission submission = take_in(here.path() / "work");
  CHECK(hash_of_work(take_in(here.path() / "work.zip")) == hash_of_work(submission));
  return submission;
}

Submission from_archive(const std::string& name, const std::string& bytes) {
  const Workspace here;
  here.write(name, bytes);
  return take_in(here.path() / name);
}

std::string omission_from(const Submission& submission) {
  CHECK(submission.refusal.empty());
  return submission.omissions.at(0).name + ' ' + submission.omissions.at(0).cause;
}

}  // namespace

TEST_CASE("what students usually do to their work is undone at the first try, and each repair is listed") {
  const Files old = solver("", "old");
  const std::vector<std::pair<Files, std::string>> rows{
      {solver("hw4/") + Files{{"__MACOSX/hw4/._maze.cpp", {}}, {"hw4/.DS_Store", {}}},
       "left out __MACOSX, hw4/.DS_Store"},
      {solver("a/b c/Núñez/"), "took the files from the folder a/b c/Núñez/"},
      {solver("hw4/") + Files{{"notes.txt", {}}, {"main.cpp", {}}}, "left out main.cpp, notes.txt: outside"},
      {solver("hw4/") + Files{{"maze.cpp", {"// draft"}}}, "left out maze.cpp"},
      {solver("hw4/") + Files{{"scratch.cpp", {}}}, "left out scratch.cpp"},
      {solver() + Files{{".git/HEAD", {}}, {".git/refs/main", {}}}, "left out .git:"},
      {solver() + Files{{"maze.o", {}}, {"maze.d", {}}, {"a.out", {"\177ELF"}}},
       "left out a.out, maze.d, maze.o"},
      {solver() + Files{{"Maze", {"#!/bin/sh\n", true}}}, "left out Maze"},
      {solver("hw4/") + solver("hw4 copy/"), "outside that folder"},
      {solver("hw4/") + Files{{"hw3/makefile", {}}, {"hw3/queue.cpp", {}}}, "left out hw3/makefile"},
      {zipped("hw4.zip", solver()), "unpacked hw4.zip"},
      {zipped("final.ZIP", zipped("hw4/inner.zip", solver("maze/"))), "unpacked final.ZIP, hw4/inner.zip"},
      {zipped("hw4.zip", old) + Files{{"maze.cpp", {"// new"}}}, "left out the archive's maze.cpp"},
      {zipped("hw4.zip", solver("hw4/", "old")) + Files{{"maze.cpp", {"// new"}}},
       "left out the archive's maze.cpp"},
      {solver("hw4/") + Files{{"CMakeLists.txt", {}}}, "left out CMakeLists.txt"},
      {zipped("hw4.zip", solver()) + Files{{"broken.zip", {"PK"}}}, "broken.zip: it is damaged"},
  };
  for (const auto& [files, repair] : rows) {
    INFO(repair);
    const Reading reading = likeliest(files_taken(files));
    CHECK(reading.files == solver());
    CHECK_SAYS(reading.notes, repair);
  }
}

TEST_CASE("a layout that the student meant is tried first as it is") {
  const std::vector<Files> rows{
      solver() + Files{{"README.md", {}}, {"run.sh", {"#!/bin/sh\n", true}}, {"tests/one.txt", {}}},
      solver() + solver("backup/", "old"),
      {{"makefile", {}}, {"src/maze.cpp", {}}, {"src/makefile", {}}},
      {{"src/maze.cpp", {}}, {"include/maze.hpp", {}}},
      {{"makefile", {"VPATH = lib"}}, {"maze.hpp", {}}, {"lib/maze.hpp", {}}},
      {{"makefile", {}}, {"maze-1.cpp", {}}, {"Makefile-2", {}}},
  };
  for (const Files& files : rows) {
    const Reading reading = likeliest(files_taken(files));
    CHECK(reading.files == files);
    CHECK(trim(reading.notes).empty());
  }
  CHECK(readings_of(files_taken(solver("hw4/"))).size() == 1);
}

TEST_CASE("an older version is no candidate beside whole work") {
  const Files old = solver("", "old") + Files{{"helper.cpp", {}}};
  for (const Files& spare :
       {solver("backup/", "old"), zipped("a.zip", old), zipped("a.zip", old) + zipped("b.zip", old)}) {
    const std::vector<Reading> readings = readings_of(files_taken(solver() + spare));
    CHECK(!readings.empty());
    for (const Reading& reading : readings) CHECK(reading.files.at("maze.cpp").content == "// new");
  }
}

TEST_CASE("with no makefile to go by, the suite's command says which folder is likeliest") {
  const Files none;
  const auto first = [&](const std::string& run, const Files& files) {
    return candidates_in(files_taken(files), {.run = run, .provided = none}).at(0).top;
  };
  CHECK(first("java Robot {maze}", {{"Test.java", {}}, {"hw/Robot.java", {}}}) == "hw/");
  CHECK(first("java Robot", {{"hw/src/Robot.java", {}}, {"hw/test/RobotTest.java", {}}}) == "hw/");
  CHECK(first("python3 app/walk.py", {{"scratch.py", {}}, {"hw/app/walk.py", {}}}) == "hw/");
}

TEST_CASE("a folder stays though it is empty, or held only old objects or CMake's files") {
  const Files handed_in{{"CMakeLists.txt", {}},
                        {"obj/maze.o", {}},
                        {"build/CMakeCache.txt", {}},
                        {"build/stamp", {}},
                        {"build/Makefile", {"# CMAKE generated file: DO NOT EDIT!\n"}}};
  const Files clean = solver() + Files{{"CMakeLists.txt", {}}};
  const std::vector<Reading> readings = readings_of(files_taken(solver() + handed_in));
  CHECK(readings.at(0).files == clean + Files{{"obj/", {}}, {"build/", {}}});
  CHECK(readings.at(1).files == clean);
}

TEST_CASE("archives that real tools made are read, names and all") {
  const Workspace here;
  const Files files = solver() + Files{{"Núñez 迷路.txt", {"text"}}, {"run.sh", {"#!/bin/sh\n", true}}};
  write_files(here.path() / "hw", files);
  for (const auto& [name, command] :
       std::vector<std::pair<std::string, std::string>>{{"a.zip", "zip -qr a.zip hw"},
                                                        {"stored.zip", "zip -qr0 - hw | cat > stored.zip"},
                                                        {"a.tar", "tar --format=pax -cf a.tar hw"},
                                                        {"a.tar.gz", "tar -C hw -czf a.tar.gz ."},
                                                        {"a.tar.bz2", "cmake -E tar cjf a.tar.bz2 hw"},
                                                        {"a.txz", "cmake -E tar cJf a.txz hw"},
                                                        {"a.7z", "cmake -E tar cf a.7z --format=7zip hw"}}) {
    INFO(command);
    REQUIRE(here.run("export LC_ALL=C.UTF-8; " + command).status == 0);
    CHECK(likeliest(take_in(here.path() / name)).files == files);
  }
  CHECK(likeliest(from_archive("windows.zip", zip_of(solver("hw\\")))).files == solver());
}

TEST_CASE("nothing outside the submission is read, by a link or by a name") {
  const Workspace here;
  write_files(here.path() / "hw", solver());
  here.write("secret.txt", "secret");
  REQUIRE(
      here.run("cd hw && ln -s ../secret.txt up && ln -s \"$PWD/../secret.txt\" absolute && ln -s .. folder"
               " && ln -s loop loop && ln -s maze.hpp Maze.hpp && ln maze.cpp same.txt"
               " && zip -qry ../hw.zip . && mkfifo pipe && tar -cf ../hw.tar .")
          .status == 0);
  for (const char* name : {"hw", "hw.zip", "hw.tar"}) {
    INFO(name);
    const Submission submission = take_in(here.path() / name);
    CHECK(submission.files == solver() + Files{{"Maze.hpp", {"#pragma once\n"}}, {"same.txt", {"// new"}}});
    CHECK_SAYS(likeliest(submission).notes, "left out absolute, folder, loop, up: a link");
  }

  const Files awkward{{"../x", {}},           {"/x", {}},        {"a/../../y", {}},
                      {"maze.cpp/inner", {}}, {"../\x1b\n", {}}, {std::string(300, 'n'), {}}};
  const Submission submission = from_archive("hw.zip", zip_of(solver() + awkward));
  CHECK(submission.files == solver());
  for (const char* part : {"../x, /x, a/../../y", "../\\x1b\\x0a", "maze.cpp/inner", "too long"})
    CHECK_SAYS(likeliest(submission).notes, part);
}

TEST_CASE("the course's files and future dates are no part of a submission") {
  const Workspace here;
  write_files(here.path(), solver() + Files{{"suite.yaml", {}}, {"mazes/hidden.txt", {}}});
  REQUIRE(here.run("touch -d '+1 year' maze.cpp").status == 0);
  const Submission submission = take_in(here.path(), {here.path() / "suite.yaml", here.path() / "mazes/"});
  CHECK(submission.files == solver());
  CHECK(submission.repairs == Names{"reset the date of maze.cpp: it lay in the future"});
}

TEST_CASE("an archive that cannot be used is a refusal that names the cause") {
  const std::string whole = zip_of(solver());
  CHECK_SAYS(from_archive("hw.zip", whole.substr(0, whole.size() / 2)).refusal, "hw.zip is damaged");
  CHECK_SAYS(from_archive("hw.zip", "").refusal, "hw.zip is damaged");
  CHECK_SAYS(from_archive("hw.zip", zip_of({{"maze.o", {}}})).refusal, "no source files");

  const Workspace here;
  write_files(here.path() / "hw", solver());
  REQUIRE(here.run("zip -qr -P word locked.zip hw").status == 0);
  CHECK_SAYS(take_in(here.path() / "locked.zip").refusal, "password");
  CHECK_THROWS_AS(take_in(here.path() / "absent"), InputError);
  CHECK_THROWS_AS(take_in(here.path() / "hw/maze.cpp"), InputError);
}

TEST_CASE("a damaged byte never changes a file in silence") {
  const std::string whole = zip_of(solver());
  std::mt19937 random(1);
  for (int round = 0; round < 500; ++round) {
    std::string bytes = whole;
    bytes[random() % bytes.size()] = static_cast<char>(random());
    const Entry archive{.name = "hw.zip", .size = bytes.size(), .read = [&] { return bytes; }};
    const Files files = take_in_entries({archive}, {}).files;
    for (const auto& [name, file] : solver()) {
      if (files.contains(name)) REQUIRE(files.at(name).content == file.content);
    }
  }
}

TEST_CASE("each limit holds on one side, and on the other is no refusal") {
  Files nested = solver();
  for (int depth = 1; depth < intake_limit::nesting; ++depth) nested = zipped("inner.zip", nested);
  CHECK(from_archive("hw.zip", zip_of(nested)).files == solver());
  CHECK_SAYS(omission_from(from_archive("hw.zip", zip_of(zipped("inner.zip", nested)))),
             "limit of 4 archives");

  Entries entries;
  while (entries.size() < intake_limit::entries)
    entries.push_back({.name = formatted("{}.cpp", entries.size()), .read = [] { return ""; }});
  entries.push_back({.name = ".git/objects/one", .size = 8 * GiB});
  entries.push_back({.name = "old.o", .size = 8 * GiB});
  CHECK(take_in_entries(entries, {}).files.size() == intake_limit::entries);
  entries.push_back(entries.front());
  CHECK_SAYS(omission_from(take_in_entries(entries, {})), "limit of 20000 files");

  // The large files are holes, so they cost no disk.
  const Workspace here;
  write_files(here.path() / "hw", solver());
  REQUIRE(here.run("truncate -s 1025M hw/log.txt && tar -cSf log.tar hw && truncate -s 4097M hw/log.txt &&"
                   "tar -cSf huge.tar hw && for n in 1 2 3 4 5 6 7 8 9; do truncate -s 16M hw/$n.txt; done")
              .status == 0);
  CHECK(likeliest(take_in(here.path() / "log.tar")).files == solver());
  CHECK_SAYS(omission_from(take_in(here.path() / "log.tar")), "hw/log.txt is past the limit of 16 MiB");
  CHECK_SAYS(omission_from(take_in(here.path() / "huge.tar")), "huge.tar holds more than the limit of 4 GiB");
  CHECK_SAYS(omission_from(take_in(here.path() / "hw")), "limit of 128 MiB");
}

TEST_CASE("the staff's files replace a student's, under any name of a makefile") {
  const Workspace staff;
  write_files(staff.path(), {{"Makefile", {"repaired"}}, {"extra.hpp", {}}});
  Submission submission = files_taken(solver("hw4/"));
  replace_files(submission, staff.path());
  const Reading reading = likeliest(submission);
  CHECK(reading.files.at("Makefile").content == "repaired");
  CHECK(reading.files.size() == 4);
  CHECK_SAYS(reading.notes, "the staff replaced Makefile\nthe staff added extra.hpp");
  CHECK_THROWS_AS(replace_files(submission, staff.path() / "Makefile"), InputError);
}

}  // namespace mazegrade::testing
