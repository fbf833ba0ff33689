#include <nlohmann/json.hpp>

#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "suite/read_suite.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

using nlohmann::json;
using testing::Ran;
using testing::Workspace;

constexpr const char* check = "mazegrade check student --suite suite.yaml --jobs 1 --report json";

// A case for each of `arguments`, to which the right answer is "ok".
void write_suite(const Workspace& here, std::string_view settings,
                 const std::vector<std::string>& arguments = {"first"}) {
  std::string suite =
      formatted("{}\nfeedback: brief\ngroups:\n  - name: all\n    points: 1\n    cases:\n", settings);
  for (const std::string& one : arguments)
    suite += formatted("      - {{name: {0}, arguments: {0}, maze: '*', output: ok}}\n", one);
  here.write("suite.yaml", suite);
}

std::string verdicts_in(const json& report) {
  std::vector<std::string> verdicts;
  for (const json& one : report.at("cases")) verdicts.push_back(one.at("verdict"));
  return join(verdicts, " ");
}

void check_passes(const Workspace& here, const std::string& before = "") {
  const Ran ran = here.run(before + check);
  INFO(ran.output << ran.errors);
  CHECK(ran.status == 0);
}

const std::vector<std::string> deeds{"input", "holds", "hoards", "thread", "lies", "order", "again"};
constexpr std::string_view verdicts_on_deeds = "pass pass memory-limit crash crash wrong-answer wrong-answer";

void check_deeds(const Workspace& here) {
  const json report = here.run(check).json();
  INFO(report.dump(1));
  CHECK(verdicts_in(report) == verdicts_on_deeds);
  CHECK(report.at("cases").at(5).at("output") == report.at("cases").at(6).at("output"));
}

}  // namespace

TEST_CASE("a Java program gets its input, its limits and the same order in each run") {
  NEEDS_PROGRAM("javac");
  const Workspace here;
  write_suite(here, "language: java\nlimits: {memory: 32MiB}", deeds);
  here.write("student/Deeds.java", R"(import java.nio.file.*;
import java.util.*;
class Deeds {
  public static void main(String[] args) throws Exception {
    List<long[]> held = new ArrayList<>();
    switch (args[1]) {
      case "input": if (System.in.read() != Files.readAllBytes(Paths.get(args[0]))[0]) return; break;
      case "holds": while (held.size() < 2500) held.add(new long[1000]); break;
      case "hoards": while (held.size() < 20000) held.add(new long[1000]); break;
      case "thread": new Thread(() -> held.get(0)).start(); break;
      case "lies": new OutOfMemoryError().printStackTrace(); System.exit(3); break;
      default: System.out.println(Set.of(1, 2, 3, 4, 5, 6, 7, 8, 9) + " " + new Object().hashCode());
    }
    System.out.println("ok");
  }
})");
  check_deeds(here);
}

TEST_CASE("a Python program gets its input, its limits and the same order in each run") {
  NEEDS_PROGRAM("python3");
  NEEDS_TIGHT_MEMORY();
  const Workspace here;
  write_suite(here, "language: python\nlimits: {memory: 32MiB}", deeds);
  here.write("student/deeds.py", R"(import resource, sys, threading
resource.setrlimit(resource.RLIMIT_STACK, (2**29, -1))
deed = sys.argv[2]
if deed == "input": assert sys.stdin.read() == open(sys.argv[1]).read() == "*\n"
elif deed == "holds": held = b"x" * 25_000_000
elif deed == "hoards": held = b"x" * 160_000_000
elif deed == "thread": threading.Thread(target=[].pop).start()
elif deed == "lies": sys.exit('  File "deeds.py", line 1\nMemoryError')
else: print(set("abcdefghijk"))
print("ok")
)");
  check_deeds(here);
}

TEST_CASE("endless recursion in Python is a crash, though its calls fill the memory first") {
  NEEDS_PROGRAM("python3");
  const Workspace here;
  write_suite(here, "language: python\nlimits: {memory: 20MiB, stack: 16MiB}");
  here.write("student/main.py", "def walk():\n  return any(walk() for _ in 'a')\nwalk()\n");
  CHECK(verdicts_in(here.run(check).json()) == "crash");
}

TEST_CASE("the course's Java files join the student's package, and a changed copy is reported") {
  NEEDS_PROGRAM("javac");
  const Workspace here;
  write_suite(here, "language: java\nprovide: Driver.java");
  here.write("Driver.java", "class Driver { public static void main(String[] a) { Answer.print(); } }\n");
  here.write("student/README", "");
  here.write("student/src/hw/Driver.java",
             "package hw; class Driver { public static void main(String[] a) {} }\n");
  here.write("student/src/hw/Answer.java",
             R"(package hw; class Answer { static void print() { System.out.println("ok"); } })");
  const Ran ran = here.run(check);
  CHECK(ran.status == 0);
  CHECK_SAYS(ran.output, "the course's own file in place of src/hw/Driver.java");
}

TEST_CASE("the course's Python files find the student's, and an unchanged copy is not reported") {
  NEEDS_PROGRAM("python3");
  const Workspace here;
  write_suite(here, "language: python\nprovide: driver.py");
  here.write("driver.py", "import answer\nprint(answer.WORD)\n");
  here.write("student/driver.py", "import answer\r\nprint(answer.WORD)\r\n");
  here.write("student/src/answer.py", "WORD = 'ok'\n");
  const Ran ran = here.run(check);
  CHECK(ran.status == 0);
  CHECK_OMITS(ran.output, "in place of");
}

TEST_CASE("build and run each override the language's own") {
  NEEDS_PROGRAM("javac");
  const Workspace here;
  write_suite(here,
              GENERATE("language: java\nbuild: javac -d made *.java", "language: java\nrun: java hw.Ok"));
  here.write("student/Ok.java",
             R"(package hw; class Ok { public static void main(String[] a) { System.out.println("ok"); } })");
  check_passes(here);
}

TEST_CASE("a suite names the script, and checks of C++ are left out") {
  NEEDS_PROGRAM("python3");
  const Workspace here;
  write_suite(here,
              "language: python\nmain: b.py\nrequirements: [{check: makefile, points: 5}, {check: "
              "memory-safe, points: 5}]");
  here.write("student/main.py", "print(input())\n");
  here.write("student/b.py", "print('ok')\n");
  const json report = here.run(check).json();
  CHECK(report.at("score") == 1);
  CHECK(report.at("max_score") == 1);
}

TEST_CASE("Python is found through a version manager's script, in a virtual environment") {
  NEEDS_PROGRAM("python3");
  const Workspace here;
  write_suite(here, "language: python");
  here.write("student/main.py", "import installed\n");
  REQUIRE(here.run(R"(python3 -m venv --without-pip env && chmod a+rx . && mkdir shims
    for folder in env/lib/*/site-packages; do echo 'print("ok")' >"$folder"/installed.py; done
    printf '#!/bin/sh\nexec "%s/env/bin/python3" "$@"\n' "$PWD" >shims/python3 && chmod +x shims/python3)")
              .status == 0);
  check_passes(here, R"(PATH="$PWD/shims:$PATH" )");
}

TEST_CASE("init writes a suite of 100 points that all apply to the language") {
  const Workspace here;
  REQUIRE(here.run("mazegrade init course --language java").status == 0);
  const Suite suite = read_suite(here.path() / "course");
  CHECK(suite.language == Language::java);
  double points = 0;
  for (const Group& group : suite.groups) points += group.points;
  for (const Requirement& requirement : suite.requirements) points += requirement.points;
  CHECK(points == 100);
  CHECK_OMITS(here.read("course/suite.yaml"), "makefile");
  CHECK_OMITS(here.run("find course").output, ".cpp");
  CHECK(here.run("mazegrade init other --language perl").status == 2);
}

TEST_CASE("a host without the language's tools gives no score") {
  const Workspace here;
  const std::string language = GENERATE("java", "python");
  write_suite(here, "language: " + language);
  here.write("student/main.py", "print('ok')\n");
  REQUIRE(here.run(R"sh(mkdir tools && ln -s "$(command -v mazegrade)" tools)sh").status == 0);
  for (const std::string command : {check, "mazegrade doctor --suite suite.yaml"}) {
    const Ran ran = here.run(R"(PATH="$PWD/tools" )" + command);
    CHECK(ran.status == 3);
    CHECK_SAYS(ran.output + ran.errors, language == "java" ? "install a JDK" : "install Python 3");
  }
}

}  // namespace mazegrade
