#include "intake/submission.hpp"

#include <random>

#include "intake/archive.hpp"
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

std::string notes(const Submission& submission) { return join(submission.repairs, "\n"); }

// Checks on the way that a folder and a zip of it give the same files.
Submission taken_in(const Files& files) {
  const Workspace here;
  write_files(here.path() / "work", files);
  here.write("work.zip", zip_of(files));
  Submission submission = take_in(here.path() / "work");
  CHECK(take_in(here.path() / "work.zip").files == submission.files);
  return submission;
}

Submission from_archive(const std::string& name, const std::string& bytes) {
  const Workspace here;
  here.write(name, bytes);
  return take_in(here.path() / name);
}

}  // namespace

TEST_CASE("what students do to their work is undone, and each repair is listed") {
  const Files old = solver("", "old");
  const std::vector<std::pair<Files, std::string>> rows{
      {solver("hw4/") + Files{{"__MACOSX/hw4/._maze.cpp", {}}, {"hw4/.DS_Store", {}}},
       "left out __MACOSX, hw4/.DS_Store"},
      {solver("a/b c/Núñez/"), "took the files from the folder a/b c/Núñez/"},
      {solver("hw4/") + Files{{"notes.txt", {}}, {"main.cpp", {}}}, "left out main.cpp, notes.txt: outside"},
      {solver("hw4/") + Files{{"maze.cpp", {"// new"}}}, "left out maze.cpp"},
      {zipped("hw4.zip", solver("hw4/")) + Files{*solver().find("makefile")}, "left out makefile: outside"},
      {solver("hw4/") + Files{{"scratch.cpp", {}}}, "left out scratch.cpp"},
      {solver() + Files{{".git/HEAD", {}}, {".git/refs/main", {}}}, "left out .git:"},
      {solver() +
           Files{{"Maze", {"#!/bin/sh\n", true}}, {"maze.o", {}}, {"maze.d", {}}, {"a.out", {"\177ELF"}}},
       "left out Maze, a.out, maze.d, maze.o"},
      {solver() + solver("backup/", "old"), "left out backup/: a spare copy"},
      {solver() + solver("Maze/", "old"), "left out Maze/: a spare copy"},
      {solver("hw4/") + solver("hw4 copy/"), "outside that folder"},
      {solver("hw4/") + Files{{"hw3/makefile", {}}, {"hw3/queue.cpp", {}}}, "left out hw3/makefile"},
      {zipped("hw4.zip", solver()), "unpacked hw4.zip"},
      {zipped("final.ZIP", zipped("hw4/inner.zip", solver("maze/"))), "unpacked final.ZIP, hw4/inner.zip"},
      {solver() + zipped("old.zip", old), "left out old.zip"},
      {solver() + zipped("a.zip", old) + zipped("b.zip", old),
       "left out a.zip, b.zip: the sources are there"},
      {solver() + Files{{"broken.zip", {"PK"}}}, "left out broken.zip"},
      {zipped("hw4.zip", old) + Files{{"maze.cpp", {"// new"}}}, "left out the archive's maze.cpp"},
      {zipped("hw4.zip", solver("hw4/", "old")) + Files{{"maze.cpp", {"// new"}}},
       "left out the archive's maze.cpp"},
      {zipped("hw4.zip", solver("hw4/")) + Files{*solver().find("makefile"), *solver().find("maze.hpp")},
       "unpacked hw4.zip"},
      {solver() + zipped("old.zip", old + Files{{"helper.cpp", {}}}), "left out old.zip"},
      {zipped("hw4.zip", {{"hw4/maze.cpp", {"// new"}}, {"hw4/maze.hpp", {"#pragma once\n"}}}) +
           Files{*solver().find("makefile")},
       "unpacked hw4.zip"},
      {solver("hw4/") + Files{{"CMakeLists.txt", {}}}, "left out CMakeLists.txt"},
      {zipped("hw4.zip", solver()) + Files{{"broken.zip", {"PK"}}}, "broken.zip: it is damaged"},
  };
  for (const auto& [files, repair] : rows) {
    INFO(repair);
    const Submission submission = taken_in(files);
    CHECK(submission.refusal.empty());
    CHECK(submission.files == solver());
    CHECK_SAYS(notes(submission), repair);
  }
}

TEST_CASE("a layout that the student meant is left as it is") {
  const std::vector<Files> rows{
      solver() + Files{{"README.md", {}}, {"run.sh", {"#!/bin/sh\n", true}}, {"tests/one.txt", {}}},
      {{"makefile", {}}, {"src/maze.cpp", {}}, {"src/makefile", {}}},
      {{"src/maze.cpp", {}}, {"include/maze.hpp", {}}},
      {{"src/MazeSolver.java", {}}, {"test/MazeSolverTest.java", {}}},
      {{"CMakeLists.txt", {"project(maze)"}},
       {"lib/maze.cpp", {}},
       {"tests/Makefile", {}},
       {"tests/test_maze.cpp", {}}},
      {{"maze/Maze.java", {}}, {"solver/MazeSolver.java", {}}},
      {{"makefile", {"VPATH = lib"}}, {"maze.hpp", {}}, {"lib/maze.hpp", {}}},
      {{"makefile", {}}, {"maze.hpp", {"#include \"detail/maze.hpp\""}}, {"detail/maze.hpp", {}}},
      {{"makefile", {}}, {"maze-1.cpp", {}}, {"Makefile-2", {}}},
  };
  for (const Files& files : rows) {
    const Submission submission = taken_in(files);
    CHECK(submission.files == files);
    CHECK(notes(submission).empty());
  }
}

TEST_CASE("a folder of old objects stays only if the makefile counts on it") {
  const auto [makefile, stays] = GENERATE(table<std::string, bool>({
      {"Maze: obj/maze.o\n", true},
      {"OBJECTS=obj\r\nMaze: $(OBJECTS)/maze.o\r\n", true},
      {"Maze: maze.o\n", false},
      {"Maze:\n\tmkdir obj\n", false},
      {"all: obj\nobj:\n\tg++ -c maze.cpp\n", false},
  }));
  INFO(makefile);
  const Files handed_in{{"hw/makefile", {makefile}}, {"hw/maze.cpp", {}}, {"hw/obj/maze.o", {}}};
  const Submission submission = taken_in(handed_in);
  CHECK(submission.files.contains("obj/.keep") == stays);
  CHECK(submission.top == "hw/");
}

TEST_CASE("an older copy is not graded because only it has a makefile") {
  const Files newer{{"maze.cpp", {"// new"}}, {"maze.hpp", {}}};
  CHECK(taken_in(newer + solver("backup/", "old")).files == newer);
}

TEST_CASE("a zipped folder that a loose makefile names stays a folder") {
  const Files makefile{{"makefile", {"VPATH = code\n"}}};
  const Files code{{"code/maze.cpp", {}}};
  CHECK(taken_in(makefile + zipped("code.zip", code)).files == makefile + code);
}

TEST_CASE("an old archive is not merged in for a source that the work only mentions") {
  const Files work{{"makefile", {"Maze: $(wildcard *.cpp)\ntest: test.o\n"}},
                   {"maze.cpp", {"// #include \"solver.cpp\"\n"}}};
  const Files old = zipped("old.zip", {{"test.cpp", {}}, {"solver.cpp", {}}});
  CHECK(taken_in(work + old).files == work);
  CHECK(
      taken_in(Files{{"maze.cpp", {"#include \"solver.cpp\"\n"}}} + work + old).files.contains("solver.cpp"));
}

TEST_CASE("two equal candidates are ambiguous") {
  CHECK_SAYS(taken_in(solver("v1/", "old") + solver("v2/")).refusal, "ambiguous: v1/ and v2/");
  CHECK_SAYS(taken_in(zipped("a.zip", solver("", "old")) + zipped("b.zip", solver())).refusal, "ambiguous");
  CHECK_SAYS(taken_in({{"a/Maze.java", {"1"}}, {"b/Maze.java", {"2"}}}).refusal, "ambiguous");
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
    CHECK(take_in(here.path() / name).files == files);
  }
  CHECK(from_archive("windows.zip", zip_of(solver("hw\\"))).files == solver());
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
    CHECK_SAYS(notes(submission), "left out absolute, folder, loop, up: a link");
  }

  const Files awkward{{"../x", {}},           {"/x", {}},        {"a/../../y", {}},
                      {"maze.cpp/inner", {}}, {"../\x1b\n", {}}, {std::string(300, 'n'), {}}};
  const Submission submission = from_archive("hw.zip", zip_of(solver() + awkward));
  CHECK(submission.files == solver());
  for (const char* part : {"../x, /x, a/../../y", "../\\x1b\\x0a", "maze.cpp/inner", "too long"})
    CHECK_SAYS(notes(submission), part);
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

TEST_CASE("each limit holds on one side and refuses on the other") {
  Files nested = solver();
  for (int depth = 1; depth < intake_limit::nesting; ++depth) nested = zipped("inner.zip", nested);
  CHECK(from_archive("hw.zip", zip_of(nested)).files == solver());
  CHECK_SAYS(from_archive("hw.zip", zip_of(zipped("inner.zip", nested))).refusal, "limit of 4 archives");

  Entries entries;
  while (entries.size() < intake_limit::entries)
    entries.push_back({.name = formatted("{}.cpp", entries.size()), .read = [] { return ""; }});
  CHECK(take_in_entries(entries, {}).files.size() == intake_limit::entries);
  entries.push_back(entries.back());
  CHECK_SAYS(take_in_entries(entries, {}).refusal, "limit of 20000 files");

  // The large files are holes, so they cost no disk.
  const Workspace here;
  write_files(here.path() / "hw", solver());
  REQUIRE(here.run("truncate -s 17M hw/log.txt && tar -cSf log.tar hw && truncate -s 1025M hw/log.txt &&"
                   "tar -cSf huge.tar hw && for n in 1 2 3 4 5 6 7 8 9; do truncate -s 16M hw/$n.txt; done")
              .status == 0);
  CHECK(take_in(here.path() / "log.tar").files == solver());
  CHECK_SAYS(notes(take_in(here.path() / "log.tar")), "hw/log.txt: past the limit of 16 MiB");
  CHECK_SAYS(take_in(here.path() / "huge.tar").refusal, "huge.tar holds more than the limit of 1 GiB");
  CHECK_SAYS(take_in(here.path() / "hw").refusal, "limit of 128 MiB");
}

TEST_CASE("the staff's files replace a student's, under any name of a makefile") {
  const Workspace staff;
  write_files(staff.path(), {{"Makefile", {"mended"}}, {"extra.hpp", {}}});
  Submission submission = taken_in(solver());
  replace_files(submission, staff.path());
  CHECK(submission.files.at("Makefile").content == "mended");
  CHECK(submission.files.size() == 4);
  CHECK(submission.repairs == Names{"the staff replaced Makefile", "the staff added extra.hpp"});

  Submission refused = from_archive("hw.zip", "PK");
  replace_files(refused, staff.path());
  CHECK(refused.refusal.empty());
  CHECK_SAYS(notes(refused), "hw.zip is damaged");
  CHECK_THROWS_AS(replace_files(refused, staff.path() / "Makefile"), InputError);
}

}  // namespace mazegrade::testing
