#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "language/failed_build.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

// The course's main.cpp in small, which compiles in a moment.
constexpr const char* course_main = R"(#include "maze.hpp"
int main() { return cs427_527::Maze{}.shortestPath(); }
)";

constexpr const char* suite = R"(version: 1
kind: turns
provide: [main.cpp]
groups:
  - {name: all, points: 1, cases: [{name: one, maze: "X"}]}
)";

Files sound_submission() {
  return {{"makefile", {"Maze: main.o maze.o\n\t$(CXX) -o Maze main.o maze.o\n"}},
          {"maze.hpp", {"#pragma once\nnamespace cs427_527 {\nstruct Maze { int shortestPath(); };\n}\n"}},
          {"maze.cpp", {"#include \"maze.hpp\"\nint cs427_527::Maze::shortestPath() { return 0; }\n"}}};
}

// Checks the submission after a shell command has changed it. The report's line breaks become spaces.
Ran check_after(const std::string& change) {
  const Workspace here;
  write_files(here.path() / "course", {{"main.cpp", {course_main}}, {"suite.yaml", {suite}}});
  write_files(here.path() / "work", sound_submission());
  return here.run(
      formatted("cd work && {} || exit 125\nmazegrade check --suite ../course/suite.yaml >../report\n"
                "status=$?; tr -s ' \\n' ' ' <../report; exit $status",
                change));
}

}  // namespace

TEST_CASE("a failed build comes with its usual cause") {
  REQUIRE(check_after("true").status == 0);
  for (const auto& [change, hint] : std::vector<std::pair<std::string, std::string>>{
           {"rm makefile", "there is no makefile"},
           {"mv makefile Makefile.txt", "Makefile.txt: make does not see this file"},
           {"sed -i 's/\\t/    /' makefile", "makefile:2: this line starts with spaces"},
           {"sed -i 's/Maze/maze/' makefile",
            "the build made maze, but the program must be named exactly Maze"},
           {"sed -i '1i clean:' makefile",
            "makefile:1: plain `make` builds only the first rule, which here is clean"},
           {"sed -i '1i T = Test\\n$(T): tests.o' makefile",
            "makefile:2: plain `make` builds only the first rule, which here is Test"},
           {"sed -i 's/-o Maze/-o other/; 1i all: Maze' makefile", "the build made other"},
           {"sed -i '1a \\\\tno-such-linter maze.cpp' makefile",
            "makefile:2: there is no program named no-such-linter. Unless it is misspelt, the computer that "
            "grades lacks it"},
           {"iconv -t UTF-16 maze.cpp >wide && mv wide maze.cpp", "maze.cpp: this file is saved as UTF-16"},
           {"iconv -t UTF-16 makefile >wide && mv wide makefile", "makefile: this file is saved as UTF-16"},
           {"sed -i '1a \\\\trm Maze' makefile", "Write `rm -f`"},
           {"rm maze.?pp && echo '#include \"maze_parser.hpp\"' >maze_solver.hpp", "--suite walls"},
           {"sed -i '1i CXX = gc++' makefile", "makefile:1: there is no program named gc++"},
           {"sed -i 's/-o/std=c++17 &/' makefile", "makefile:2: the compiler takes std=c++17 for a file"},
           {"sed -i 's/-o/-pedantik &/' makefile",
            "makefile:2: the compiler does not know the flag -pedantik"},
           {"sed -i 's/CXX/CPP_/' makefile", "the variable before it may be empty"},
           {"mv maze.hpp Maze.hpp", "looks for maze.hpp, but your file is named Maze.hpp"},
           {"sed -i 's/maze.hpp/Maze.hpp/' maze.cpp", "maze.cpp:1: the compiler looks for Maze.hpp"},
           {"mv maze.hpp maze.h", "the nearest that you have is maze.h"},
           {"mv maze.cpp Maze.cpp", "needs maze.o, but your file is named Maze.cpp"},
           {"echo 'main.o: /c/course/main.cpp' >> makefile", "name it with no folder"},
           {"sed -i 's/cs427_527/mine/' maze.?pp", "inside `namespace cs427_527"},
           {"sed -i 's/Maze/Labyrinth/' maze.?pp", "a class named exactly Maze"},
           {"sed -i 's/shortestPath/solve/' maze.?pp", "main.cpp calls shortestPath()"},
           {"sed -i 's/struct/class/' maze.hpp", "after `public:`"},
           {"sed -i 's/int short/Maze(int); &/' maze.hpp", "needs a public constructor"},
           {"echo 'int main() {}' >> maze.cpp", "maze.cpp:3: the course's main.cpp has the program's main()"},
           {"echo 'int main() {}' >> maze.hpp", "maze.hpp:5: the course's main.cpp has the program's main()"},
           {"echo 'int steps = 0;' >> maze.hpp", "steps is compiled twice"},
           {"sed -i 's/ maze.o//' makefile", "shortestPath() is declared but its body is not linked"},
           {"sed -i 's/ main.o//' makefile", "main() is not linked"}}) {
    INFO(change);
    const Ran ran = check_after(change);
    CHECK(ran.status == 1);
    CHECK_SAYS(ran.output, hint);
  }
}

TEST_CASE("hints on the standard library hold for g++ and clang++") {
  const std::string compiler = GENERATE("g++", "clang++");
  NEEDS_PROGRAM(compiler);
  const Suite plain{};
  const auto hints_on = [&](const std::string& code) {
    const Files sources{{"maze.cpp", {code}}};
    const Workspace here;
    write_files(here.path(), sources);
    const Ran ran = here.run(compiler + " -std=c++17 -fsyntax-only maze.cpp");
    REQUIRE(ran.status == 1);
    return build_hints({sources, plain, ran.errors, sources});
  };
  struct Slip {
    std::string code;
    int line;
    std::string hint;  // Empty if there should be none.
  };
  const std::string set = "#include <unordered_set>\n";
  const std::string own = set + "namespace game { struct Cell {};\n";
  for (const auto& [code, line, hint] : std::vector<Slip>{
           {set + "std::unordered_set<std::pair<int, int>> seen;", 2, "std::pair has no std::hash"},
           {"#include <tuple>\n#include <unordered_map>\nstruct Maze {\n"
            "std::unordered_map<std::tuple<int, int>, int> seen; }; Maze maze;",
            4, "std::tuple has no std::hash"},
           {own + "std::unordered_set<Cell> seen; }", 3, "game::Cell has no std::hash here"},
           {own + "template <> struct std::hash<Cell> {}; }", 3, "only in the global namespace std"},
           {own + "namespace std { template <> struct hash<Cell> {}; } }", 3,
            "only in the global namespace std"},
           {"#include <cstddef>\nstd::queue<int> open;", 2, "queue needs `#include <queue>`"},
           {"#include <cstddef>\nusing namespace std;\nvoid f() { set<int> seen; }", 3, "`#include <set>`"},
           {"#include <iosfwd>\nvoid f() { std::ostringstream out; }", 2, "`#include <sstream>`"},
           {"#include <unordered_map>\nvoid f(std::unordered_map<std::pair<int, int>, int>& seen) "
            "{\nseen[{1, 2}] = 3; }",
            3, "std::pair has no std::hash"},
           {own + "template <> struct\nhash<Cell> {}; }", 4, "only in the global namespace std"},
           {"int most = INT_MAX;", 1, "`#include <climits>`"},
           {"#include <array>\narray<int, 2> cell;", 2, "write std::array"},
           {"int f() { return count + 1; }", 1, ""},
           {"#include <set>\nstruct Cell {};\nvoid f(std::set<Cell>& seen) {\nseen.insert(Cell()); }", 4,
            ""}}) {
    INFO(compiler << '\n' << code);
    const std::vector<Finding> hints = hints_on(code);
    REQUIRE(hints.size() == (hint.empty() ? 1 : 2));
    CHECK(hints.front().message.starts_with("error: "));
    CHECK(hints.front().file == "maze.cpp");
    CHECK(hints.front().line == line);
    CHECK_SAYS(hints.back().message, hint);
  }
}

TEST_CASE("a failed build leads with the student's own error, and blames no interface for it") {
  const Ran ran = check_after("sed -i 's/int shortestPath/Path shortestPath/' maze.hpp");
  CHECK(ran.output.find("maze.hpp:3: error: ") < ran.output.find("main.cpp"));
  CHECK_OMITS(ran.output, "needs a public member function");
}

TEST_CASE("a first rule that links the program under another target is not blamed") {
  const Ran ran = check_after(
      R"(sed -i '1i all:\n\t$(CXX) -o Maze main.cpp maze.cpp' makefile && echo broken >> maze.cpp)");
  CHECK_SAYS(ran.output, "maze.cpp:3: error: ");
  CHECK_OMITS(ran.output, "first rule");
}

TEST_CASE("a working program and newer objects beside broken source are a failed build") {
  const Ran ran = check_after(
      "cp ../course/main.cpp . && make >/dev/null && echo broken >> maze.cpp && touch -d tomorrow Maze *.o");
  CHECK(ran.status == 1);
  CHECK_SAYS(ran.output, "left out Maze, main.o, maze.o");
  CHECK_SAYS(ran.output, "maze.cpp:3:1: error");
}

}  // namespace mazegrade::testing
