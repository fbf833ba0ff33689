// The reference solvers, and the files that a course provides.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "answers.hpp"
#include "judge/answer.hpp"
#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "kit/moving_ai.hpp"
#include "kit/workspace.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {

TEST_CASE("the judge accepts the references' answers on every family") {
  int solved = 0;
  int unsolvable = 0;
  for (const Kind& kind : {turns(), walls()}) {
    const FreshInputs fresh(kind, 1);
    for (int index = 0; index < 2500; ++index) {
      const Maze maze = fresh.at(index, 18).input.mazes.front();
      const std::string answer = maze.kind == turns() ? turns_answer(maze) : walls_answer(maze);
      INFO(to_text(maze));
      REQUIRE(judge_answer(maze, answer, {}).message.empty());
      ++(answer.empty() ? unsolvable : solved);
    }
  }
  CHECK(solved > 1000);
  CHECK(unsolvable > 200);
}

TEST_CASE("the turns reference is right on every maze of four cells") {
  constexpr std::string_view symbols = "SLRU?X*";
  for (const int rows : {1, 2, 4}) {
    for (int code = 0; code < 7 * 7 * 7 * 7; ++code) {
      Maze maze{{rows, 4 / rows}, turns()};
      for (const int place : {1, 7, 7 * 7, 7 * 7 * 7}) maze.cells += symbols[code / place % 7];
      INFO(to_text(maze));
      REQUIRE(judge_answer(maze, turns_answer(maze), {}).message.empty());
    }
  }
}

TEST_CASE("the walls reference and the judge reproduce the published lengths") {
  SKIP_UNLESS(fs::exists(outside_data() / "maze-128-128-1.map"),
              "the Moving AI benchmark is not in ../shared/data");
  const int count = for_each_published_problem([](const Maze& maze, int moves) {
    const std::string answer = walls_answer(maze);
    REQUIRE(std::ranges::count(answer, '\n') - 1 == moves);
    REQUIRE(judge_answer(maze, answer, {}).message.empty());
  });
  CHECK(count == 2040);
}

TEST_CASE("the references solve 2000x2000 in under 100 bytes a cell, on a small stack") {
  const std::string kind = GENERATE("turns", "walls");
  const Workspace here;
  here.write("suite.yaml", formatted(R"(version: 1
kind: {}
limits: {{stack: 1MiB}}
groups:
  - name: huge
    points: 1
    cases:
      - {{name: long, generate: {{family: long-path, rows: 2000, columns: 2000, seed: 1}}}}
)",
                                     kind));
  const auto report =
      here.run("mazegrade check \"$PROJECT\"/reference/" + kind + " --suite suite.yaml --report json").json();
  CHECK(report["cases"][0]["verdict"] == "pass");
  CHECK(report["cases"][0]["memory_bytes"] < 100 * 2000 * 2000);
}

TEST_CASE("the turns driver is clean C++14, takes any printable result, and fails aloud") {
  const Workspace here;
  here.write("maze.hpp", R"(namespace cs427_527 {
struct Maze {
  explicit Maze(std::vector<std::string>& given) : rows(given) {}
  std::vector<std::size_t> shortestPath() {
    if (rows[0] == "U") throw 7;
    return {rows.size(), rows.at(1).size()};
  }
  std::vector<std::string> rows;
};
})");
  const Ran built = here.run(
      "cp \"$PROJECT\"/cases/turns/provided/main.cpp . && g++ -std=c++14 -Wall -Wextra -pedantic -Werror "
      "main.cpp");
  REQUIRE(built.errors.empty());
  for (const char* maze : {"SLR\n?X*\n", "SLR\n?X*", "SLR \r\n?X*\r\n\r\n"}) {
    CHECK(here.run("./a.out", maze).output == "2\n3\n");
  }
  for (const auto& [maze, cause] : {std::pair{"", "empty"},
                                    {"SS\nS\n", "line 2"},
                                    {"S\n#\n", "line 2"},
                                    {"S\n", "range"},
                                    {"U\n", "was thrown"}}) {
    const Ran ran = here.run("./a.out", maze);
    CHECK(ran.status == 1);
    CHECK_SAYS(ran.errors, cause);
  }
}

TEST_CASE("the walls driver reads mazes as the course writes them, and refuses others") {
  const Workspace here;
  REQUIRE(here.run("cp \"$PROJECT\"/cases/walls/provided/* \"$PROJECT\"/reference/walls/* . && make "
                   "CXXFLAGS=-std=c++17")
              .status == 0);
  here.write("maze.txt", "FINISH: (0, 1)\r\ncols: 2\r\nStart:(0,0)\r\nRows: 1 \r\n(0,0)\r\n( 0, 1 )\r\n\r\n");
  CHECK(here.run("./Maze maze.txt").output == "(0, 0)\n(0, 1)\n");
  CHECK(here.run("./Maze <maze.txt").output == "(0, 0)\n(0, 1)\n");
  for (const auto& [command, cause] : {std::pair{"./Maze absent.txt", "cannot open absent.txt"},
                                       {"grep -v Rows maze.txt | ./Maze", "Rows:"},
                                       {"grep -v '^(0,0)' maze.txt | ./Maze", "listed cell"},
                                       {"echo '(1,0)' | cat maze.txt - | ./Maze", "outside"},
                                       {"echo '(0,0) (0,1)' | cat maze.txt - | ./Maze", "cannot read"}}) {
    const Ran ran = here.run(command);
    CHECK(ran.status == 1);
    CHECK_SAYS(ran.errors, cause);
  }
}

TEST_CASE("with build and run changed, the walls suite gives a backtracking Java solver full marks") {
  const Ran ran = Workspace().run(R"(java="$PROJECT"/tests/submissions/java
    cp -r "$PROJECT"/cases/walls course && cat "$java"/suite-lines.yaml >>course/suite.yaml
    mkdir -p project/test && cp -r "$java"/backtracking project/src && echo 'import org.junit.*;' >project/test/T.java
    printf '// caf\351\n' >>project/src/MazeSolver.java
    mazegrade check project --suite course/suite.yaml --report json)");
  INFO(ran.output);
  CHECK(ran.status == 0);
  CHECK(ran.json()["score"] > 50);
  CHECK(ran.json()["score"] == ran.json()["max_score"]);
}

}  // namespace mazegrade::testing
