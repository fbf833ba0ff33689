#include "kit/catch.hpp"
#include "language/language.hpp"

namespace mazegrade {
namespace {

// The file at which the program starts, or else why there is none.
std::string start_of(Language language, const Files& files, const std::string& main = "") {
  const BuildPlan plan = plan_build(files, {.language = language, .build = "", .run = "", .main = main});
  return plan.refusal.empty() ? plan.sources.at(plan.roots.at(0)) : plan.refusal;
}

File java(const std::string& name, const std::string& body = "read(args[0]);") {
  return {"public class " + name + " { public static void main(String[] args) { " + body + " } }"};
}

}  // namespace

TEST_CASE("the main class is the one that looks like the program") {
  const auto start = [](const Files& files) { return start_of(Language::java, files); };
  CHECK(start({{"A.java", java("A", "new B(args);")}, {"B.java", java("B")}}) == "A.java");
  CHECK(start({{"Main.java", java("Main", "")}, {"B.java", java("B")}}) == "B.java");
  CHECK(start({{"Demo.java", java("Demo", "new B(\"1.txt\");")},
               {"B.java", java("B", "read(System.in);")}}) == "B.java");
  CHECK(start({{"A.java", java("A", "new MazeSolver(args);")}, {"MazeSolver.java", java("MazeSolver")}}) ==
        "MazeSolver.java");
  CHECK(start({{"Shortest.java", java("Shortest")}, {"PathTest.java", java("PathTest")}}) == "Shortest.java");
  CHECK(start({{"A.java", java("A")}, {"A (1).java", java("A")}, {"v1/A.java", java("A")}}) == "A.java");
  CHECK(start({{"A.java", java("A")},
               {"B.java", {"/* void main(String[] a) */ class B { String s = \"void main(x)\"; }"}}}) ==
        "A.java");
  CHECK_SAYS(start({{"v1/A.java", java("A")}, {"v2/A.java", java("A")}}), "A (v1/A.java)\n  A (v2/A.java)");
  CHECK_SAYS(start({{"A.java", {"class A {}"}}}), "no class with a main method");
  CHECK_SAYS(start({{"maze.cpp", {}}}), "no .java file");
  CHECK_SAYS(start_of(Language::java, {{"A.java", java("A")}}, "B"), "the suite runs B");
}

TEST_CASE("the script is the one that looks like the program") {
  const auto start = [](const Files& files) { return start_of(Language::python, files); };
  const File reader{"def main():\n  input()\nif __name__ == '__main__':\n  main()\n"};
  CHECK(start({{"a.py", reader}, {"main.py", {"print('Hi')\n"}}}) == "a.py");
  CHECK(start({{"a.py", reader}, {"demo.py", {"import a\na.solve('1.txt')\n"}}}) == "a.py");
  CHECK(start({{"a.py", reader}, {"b.py", {"import a\ntry:\n  a.go(input())\nexcept E:\n  pass\n"}}}) ==
        "b.py");
  CHECK(start({{"a.py", reader}, {"b.py", {"'''\nprint(input())\n'''\n"}}}) == "a.py");
  CHECK(start({{"a.py", reader}, {"checks.py", {"import unittest\nprint(input())\n"}}}) == "a.py");
}

TEST_CASE("a source that is cut short anywhere is still outlined") {
  const std::string java_text =
      "package a.b; /* c */ record A<T>(char c) { char d = '\\''; String e = \"\"\"\n\\\"\"\"\"; "
      "static void main(String f[]) { f = System.in; } }";
  for (std::size_t size = 0; size <= java_text.size(); ++size) {
    const std::string start = start_of(Language::java, {{"A.java", {java_text.substr(0, size)}}});
    CHECK((start == "A.java") == (size > java_text.find("String f")));
  }
  const std::string python_text = "# coding\n'''a\\'''' \"b\\\"\"\nprint(input())\\";
  for (std::size_t size = 0; size <= python_text.size(); ++size)
    CHECK(start_of(Language::python, {{"a.py", {python_text.substr(0, size)}}}) == "a.py");
}

}  // namespace mazegrade
