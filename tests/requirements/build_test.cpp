#include "feedback/crash_site.hpp"
#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "requirements/specimen.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

using Row = std::tuple<std::string, std::string>;

const Suite calls_solve =
    suite_with("int solve(int);\nint main(int count, char**) { return solve(count - 1); }\n");
const Suite catches =
    suite_with("int solve(int);\nint main() { try { return solve(0); } catch (...) { return 1; } }\n");

Specimen built_by(const std::string& makefile, const std::string& code = "int solve(int) { return 0; }\n") {
  return {calls_solve,
          {{"makefile", {makefile}}, {"maze.cpp", {code}}, {"own/main.cpp", {"int main() {}\n"}}}};
}

std::string crash_in(const std::string& code) {
  Specimen specimen(catches, {{"maze.cpp", {code}}});
  const auto site = find_crash_site(specimen.subject(), read_maze("*\n", "maze"));
  REQUIRE(site);
  CHECK(Places{formatted("{}:{}", site->file, site->line)} == specimen.marked("// here"));
  return site.value_or(Finding{}).message;
}

}  // namespace

TEST_CASE("makefiles of many shapes meet the handout") {
  const std::string makefile = GENERATE(
      "CC = g++\nMaze: maze.o main.o\n\t$(CC) -o $@ $^\n",
      "all: Maze\n\t@echo done\nMaze:\n\tg++ -I/usr/local/include -I. $(CURDIR)/main.cpp ./maze.cpp -oMaze\n",
      "all:\n\tg++ *.cpp -o Maze\nMaze: all\n", "Maze:\n\tcd own && g++ ../main.cpp ../maze.cpp -o ../Maze\n",
      "Maze:\n\t$(MAKE) -C own -f ../makefile inner\ninner:\n\tg++ -I.. ../main.cpp ../maze.cpp -o ../Maze\n",
      "Maze:\n\tmkdir -p out && cp main.cpp out/driver.cpp\n\tg++ out/driver.cpp maze.cpp\n\tmv a.out Maze\n",
      "Maze:\n\tmkdir out && cd out && /usr/bin/g++ ../*.cpp -o ../Maze\n",
      "FROM = /c/cs427/main.cpp\nMaze:\n\tg++ -o Maze *.cpp\nfetch: $(FROM)\ncompare: ; diff . /c/main.cpp\n",
      "Maze:\n\tg++ -o Maze *.cpp\n\t-cp Maze $(HOME)/bin/Maze\n",
      "# was /c/cs427/main.cpp\nMaze:\n\tg++ -o Maze main.cpp maze.cpp\nsubmit:\n\t/c/cs427/bin/submit 2 "
      "maze.cpp\nfetch:\n\tcp /c/cs427/main.cpp .\n");
  INFO(makefile);
  CHECK(account_of(built_by(makefile).check(Check::makefile)) ==
        "pass: `make` and `make Maze` both build Maze\n");
}

TEST_CASE("a makefile that builds may still fall short of the handout") {
  const std::string rule = "Maze:\n\tg++ $(FLAGS) -o Maze main.cpp maze.cpp\n";
  const auto [makefile, finding] = GENERATE_REF(table<std::string, std::string>({
      Row{"all:\n\tg++ -o Maze main.cpp maze.cpp\n", "`make Maze` does not give Maze: make: *** No rule"},
      Row{"all: Maze\n\tmv maze Maze\nMaze:\n\tg++ -o maze main.cpp maze.cpp\n",
          "left no program named Maze"},
      Row{"Maze:\n\tg++ -o Maze own/main.cpp maze.cpp\n", "makefile:1: Maze is not built from the main.cpp"},
      Row{"Maze: main.o\n\tg++ -o Maze own/main.cpp maze.cpp\n", "Maze is not built from the main.cpp"},
      Row{"Maze:\n\tcp own/main.cpp .\n\tg++ -o Maze main.cpp maze.cpp\n",
          "Maze is not built from the main.cpp"},
      Row{"DIR = /c/cs427/hw2\nFLAGS = -I$(DIR)\n" + rule,
          "makefile:1: the folder /c/cs427/hw2 is hard-coded"},
      Row{"FLAGS = -I ../course\n" + rule, "makefile:1: the folder ../course is hard-coded"},
      Row{"\nDIR = /c/cs427\nVPATH = $(DIR)\n" + rule, "makefile:2: the folder /c/cs427 is hard-coded"},
      Row{"FLAGS = -I$(HOME)/cs427\n" + rule, "makefile:1: the folder ~/cs427 is hard-coded"},
      Row{"FLAGS = -I ~/cs427\n" + rule, "makefile:1: the folder ~/cs427 is hard-coded"},
      Row{"VPATH = $(HOME)/cs427\n" + rule, "makefile:1: the folder ~/cs427 is hard-coded"},
      Row{rule + "\t-cp /c/cs427/* .\n", "makefile:3: the folder /c/cs427 is hard-coded"},
      Row{"FLAGS = $(wildcard /c/cs427/main.cpp)\n" + rule, "makefile:1: the folder /c/cs427 is hard-coded"},
      Row{"vpath %.cpp /c/cs427\n" + rule, "makefile:1: the folder /c/cs427 is hard-coded"},
      Row{"DIR = /c/cs427\n" + rule + "Maze: main.cpp\nmain.cpp:\n\tcp $(DIR)/main.cpp .\n",
          "makefile:1: the folder /c/cs427 is hard-coded"},
  }));
  const std::string account = account_of(built_by(makefile).check(Check::makefile));
  CHECK_SAYS(account, "fail: ");
  CHECK_SAYS(account, finding);
}

TEST_CASE(
    "a build in a folder of its own, or through CMake, has the student's sources checked and no others") {
  const std::string step = GENERATE("mkdir out && cd out && g++ ../*.cpp -o ../Maze",
                                    "cmake -S . -B out && cmake --build out && cp out/Maze .");
  INFO(step);
  Specimen specimen(calls_solve,
                    {{"makefile", {"Maze:\n\t" + step + "\n"}},
                     {"CMakeLists.txt", {"project(maze CXX)\nadd_executable(Maze main.cpp maze.cpp)\n"}},
                     {"maze.cpp", {"int solve(int) { return 0; }\nint cells[1];  // here\n"}}});
  CHECK(places_of(specimen.check(Check::no_plain_arrays)) == specimen.marked("// here"));
  CHECK_SAYS(account_of(specimen.check(Check::makefile)), "pass: ");
}

TEST_CASE("sources that only a wildcard names are checked, whatever the compiler is called") {
  Specimen specimen =
      built_by("Maze:\n\tgcc ./*.cpp -lstdc++ -o Maze\n", "int solve(int) { int idle; return 0; }\n");
  CHECK_SAYS(account_of(specimen.check(Check::no_warnings)), "maze.cpp:1: unused variable");
}

TEST_CASE("warnings are found whether or not the makefile asks for them") {
  const std::string flags =
      GENERATE("-Wall -pedantic", "", "-Wall -pedantic -w", "-Wall -pedantic 2>/dev/null",
               "-Wall -pedantic -Wno-unused", "-Wall -pedantic -fdiagnostics-color=always");
  INFO(flags);
  const std::string makefile = "Maze:\n\tg++ -o Maze main.cpp maze.cpp " + flags + "\n";
  CHECK_SAYS(
      account_of(built_by(makefile, "\nint solve(int) { int idle; return 0; }\n").check(Check::no_warnings)),
      "maze.cpp:2: unused variable");
}

TEST_CASE("only the compiler's warnings about the student's files count") {
  const Suite careless = suite_with("int main() { int idle; }\n");
  const File makefile{"Maze:\n\ttrue\nMaze:\n\tg++ -o Maze main.cpp maze.cpp\n"};
  CHECK_SAYS(account_of(Specimen(careless, {{"makefile", makefile}, {"maze.cpp", {"int fine;\n"}}})
                            .check(Check::no_warnings)),
             "pass: ");
  Specimen no_return(careless, {{"maze.cpp", {"static int unused() { return 0; }\n"}}});
  CHECK_SAYS(account_of(no_return.check(Check::no_warnings)), "maze.cpp:1: ");
}

TEST_CASE("memory errors that change no answer are found, however the makefile builds") {
  const std::string call = GENERATE("g++ -O2 -Werror", "g++ -static -s", "gcc -lstdc++");
  INFO(call);
  Specimen specimen =
      built_by("Maze:\n\t" + call + " -o Maze main.cpp maze.cpp\n",
               "extern \"C\" void* malloc(__SIZE_TYPE__);\n"
               "int solve(int at) { return 0 * static_cast<volatile char*>(malloc(at + 2))[at + 2]; }\n");
  CHECK(account_of(specimen.check(Check::memory_safe)) ==
        "fail: the sanitizers stopped the program on the case open/one\n"
        "maze.cpp:2: it reads or writes outside a vector or another block on the heap\n");
}

TEST_CASE("a local that is used after its function has returned is found") {
  Specimen specimen(calls_solve, {{"maze.cpp",
                                   {"int* kept;\nvoid keep(int local) { kept = &local; }\n"
                                    "int solve(int at) { keep(at); return *kept == 12345; }\n"}}});
  CHECK_SAYS(account_of(specimen.check(Check::memory_safe)),
             "maze.cpp:3: it uses a local variable that no longer");
}

TEST_CASE("a program that never answers has shown no linear time") {
  const RequirementResult result =
      built_by("Maze:\n\tg++ -o Maze main.cpp maze.cpp\n").check(Check::linear_time);
  CHECK_SAYS(account_of(result), "skipped: only right answers can be timed");
  CHECK_FALSE(result.left_out);
}

TEST_CASE("memory-safe neither runs a hidden case nor minds a leak") {
  Specimen specimen(
      calls_solve,
      {{"maze.cpp", {"#include <cstdio>\nint solve(int) { return (new int[1]())[getchar() == 'U']; }\n"}}});
  CHECK(account_of(specimen.check(Check::memory_safe)) ==
        "pass: the sanitizers found nothing in 1 small case\n");
}

TEST_CASE("a crash is traced to the student's line, and not the library's") {
  const auto [code, cause] = GENERATE(table<std::string, std::string>({
      Row{"#include <vector>\nint solve(int at) {\n std::vector<bool> seen(2);\n return seen[at + 2];  // "
          "here\n}\n",
          "out-of-bounds index 2, but container only holds 2 elements"},
      Row{"#include <array>\nint solve(int at) {\n std::array<int, 2> cells{};\n return cells[at + 2];  // "
          "here\n}\n",
          "it misuses the standard library"},
      Row{"#include <array>\nint solve(int at) {\n try { throw 1; } catch (int) {}\n std::array<int, 2> "
          "cells{};\n"
          " return cells.at(at + 2);  // here\n}\n",
          "exception"},
      Row{"int solve(int at) {\n int* cell = nullptr;\n return cell[at];  // here\n}\n", "null pointer"},
      Row{"int solve(int at) {\n return 1 / at;  // here\n}\n", "division by zero"},
      Row{"int solve(int at) {\n int* cell = new int;\n delete cell;\n return *cell;  // here\n}\n",
          "was freed"},
      Row{"#include <cassert>\nint solve(int at) {\n assert(at > 0);  // here\n return 0;\n}\n",
          "`at > 0` is false"},
      Row{"int next(int at) { return at; }\nint solve(int at) {\n return solve(next(at)) + 1;  // here\n}\n",
          "the stack is used up"},
  }));
  INFO(code);
  CHECK_SAYS(crash_in(code), cause);
}

TEST_CASE("a crash in another file's helper also names the line that called it") {
  Specimen specimen(
      catches, {{"cells.hpp", {"inline int cell_at(int* cells) { return *cells; }\n"}},
                {"maze.cpp", {"#include \"cells.hpp\"\nint solve(int) { return cell_at(nullptr); }\n"}}});
  const Finding site = find_crash_site(specimen.subject(), read_maze("*\n", "maze")).value_or(Finding{});
  CHECK(site.file == "cells.hpp");
  CHECK_SAYS(site.message, "; it is called from maze.cpp:2");
}

TEST_CASE("a program that only exits with a failure has no crash site, and shows no safety") {
  Specimen specimen(catches, {{"maze.cpp", {"int solve(int) { return 3; }\n"}}});
  CHECK_FALSE(find_crash_site(specimen.subject(), read_maze("*\n", "maze")));
  CHECK_SAYS(account_of(specimen.check(Check::memory_safe)), "skipped: the program finishes none");
}

}  // namespace mazegrade::testing
