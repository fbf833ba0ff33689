#include "kit/catch.hpp"
#include "requirements/specimen.hpp"

namespace mazegrade::testing {

TEST_CASE("only what is linked into the graded program counts") {
  const std::string steps = GENERATE(
      "g++ -o Maze main.cpp maze.cpp && g++ -Wall -o test test.cpp spare.cpp",
      "g++ -Wall -pedantic -c *.cpp && g++ -o Maze main.o maze.o",
      "g++ -Wall -c maze.cpp spare.cpp && ar rcs libmaze.a maze.o spare.o && g++ -s -o Maze main.cpp -L. "
      "-lmaze",
      "g++ -shared -fPIC -o libmaze.so maze.cpp && g++ -Wall -shared -fPIC -o libspare.so spare.cpp && "
      "g++ -o Maze main.cpp -L. -lmaze -Wl,-rpath,.",
      "g++ -Wall -DTEST -o test maze.cpp && g++ -O2 -flto -Wl,--gc-sections main.cpp maze.cpp && mv a.out "
      "Maze",
      "gcc -Wall -c spare.cpp && gcc -o Maze main.cpp maze.cpp -lstdc++");
  INFO(steps);
  const std::string spare = "int down(int n) { int idle[1]; return n ? down(n - 1) : 0; }\n";
  const std::string test = "int down(int);\nint main() { int idle[1]; return down(1); }\n";
  Specimen specimen(
      suite_with("int solve();\nint main() { return solve(); }\n"),
      {{"makefile", {"Maze:\n\t" + steps + "\n"}},
       {"maze.cpp",
        {"int solve() { int idle[1]; return 0; }  // here\n#ifdef TEST\n" + spare + test + "#endif"}},
       {"spare.cpp", {spare}},
       {"test.cpp", {test}}});
  CHECK(places_of(specimen.check(Check::no_plain_arrays)) == specimen.marked("// here"));
  CHECK(places_of(specimen.check(Check::no_warnings)) == specimen.marked("// here"));
  // Calls cannot be counted in a shared library, or in an archive whose program is stripped.
  const bool has_library = steps.find("-lmaze") != std::string::npos;
  CHECK(specimen.check(Check::uses_recursion).status == (has_library ? Status::inconclusive : Status::fail));
}

TEST_CASE("a warning under the makefile's own flags counts beside another program's") {
  Specimen specimen(
      suite_with("int main() {}\n"),
      {{"makefile",
        {"Maze:\n\tg++ -Wextra -Wunused -o Maze main.cpp maze.cpp\n\tg++ -Wall -o test test.cpp\n"}},
       {"maze.cpp", {"int solve(int idle) { return 0; }  // here\n"}},
       {"test.cpp", {"int main() { int idle; }\n"}}});
  CHECK(places_of(specimen.check(Check::no_warnings)) == specimen.marked("// here"));
}

}  // namespace mazegrade::testing
