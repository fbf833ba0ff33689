#include "kit/catch.hpp"
#include "kit/workspace.hpp"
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
           {"sed -i '1i clean:' makefile", "put the rule for Maze first"},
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

TEST_CASE("a working program and newer objects beside broken source are a failed build") {
  const Ran ran = check_after(
      "cp ../course/main.cpp . && make >/dev/null && echo broken >> maze.cpp && touch -d tomorrow Maze *.o");
  CHECK(ran.status == 1);
  CHECK_SAYS(ran.output, "left out Maze, main.o, maze.o");
  CHECK_SAYS(ran.output, "maze.cpp:3:1: error");
}

}  // namespace mazegrade::testing
