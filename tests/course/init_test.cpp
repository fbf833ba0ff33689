// The suites that init writes, and the built-in ones.
#include <nlohmann/json.hpp>

#include "audit/non_solutions.hpp"
#include "course/maze_specs.hpp"
#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "maze/promises.hpp"
#include "suite/description/description.hpp"
#include "suite/read_suite.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

void require(const Workspace& here, const std::string& command) {
  const Ran ran = here.run("set -e\n" + command);
  INFO(command << '\n' << ran.output << ran.errors);
  REQUIRE(ran.status == 0);
}

void check_fair(const Suite& suite) {
  double points = 0;
  for (const Group& group : suite.groups) {
    points += group.points;
    for (const Case& test : group.cases) {
      INFO(group.name << '/' << test.name);
      CHECK((group.name == "large" || is_quick(test.input)));
      for (const Maze& maze : test.input.mazes)
        CHECK((has_promised_size(*suite.kind, maze) && keeps_promises(maze)));
    }
  }
  for (const Requirement& requirement : suite.requirements) points += requirement.points;
  CHECK(points == 100);
  CHECK(std::ranges::any_of(suite.groups, &Group::hidden));
}

double best_score_of(const Suite& suite, std::string_view non_solution) {
  for (const AuditedNonSolution& one : audit_non_solutions(suite)) {
    if (one.name == non_solution) return one.score;
  }
  return 100;
}

}  // namespace

TEST_CASE("each described built-in has a fair suite, whose public part alone passes the audit") {
  const std::string name =
      GENERATE("labyrinth", "redraw", "corners", "terrain", "ice", "keys", "dungeon", "turn-costs");
  INFO(name);
  const Suite suite = read_suite(name);
  check_fair(suite);
  for (const AuditedNonSolution& one : audit_non_solutions(suite)) {
    INFO(one.name);
    CHECK_FALSE(one.fails_suite);
    if (one.name != "never-backtracks") CHECK(one.score < 100.0 / 3);
  }
  require(Workspace(), "mazegrade audit --public --suite " + name);
}

TEST_CASE("init writes a fair suite for odd rules, which passes the audit and which its solution passes") {
  const std::string name = GENERATE("no-walls", "one-way", "jumps", "stairs", "drawn-walls", "exact-stack",
                                    "fixed-size", "yes-or-no", "king-portals", "pipes", "exits");
  INFO(name);
  const Workspace here;
  require(here,
          formatted("mazegrade init course --kind \"$PROJECT\"/tests/course/descriptions/{}.yaml", name));
  const Suite suite = read_suite(here.path() / "course");
  check_fair(suite);
  if (name == "yes-or-no") CHECK(best_score_of(suite, "always-finds-a-path") == 0);
  require(here, "mazegrade audit --suite course");
  CHECK(here.run("mazegrade check course/solution --suite course --report json").json()["score"] == 100);
}

TEST_CASE("a right program in Python that backtracks gets full marks where any path will do") {
  const Workspace here;
  here.write("solver/solve.py", R"(import sys, threading
grid = [list(line) for line in open(sys.argv[1]).read().split()]
def walk(row, column):
    if not (0 <= row < len(grid) and 0 <= column < len(grid[0])) or grid[row][column] != '*':
        return False
    grid[row][column] = 'o'
    if (row, column) == (len(grid) - 1, len(grid[0]) - 1):
        return True
    for down, right in (-1, 0), (0, -1), (1, 0), (0, 1):
        if walk(row + down, column + right):
            return True
    grid[row][column] = '*'
    return False
sys.setrecursionlimit(10 ** 6)
print('\n'.join(map(''.join, grid)) if walk(0, 0) else 'no solution found')
)");
  require(here,
          "mazegrade init course --kind corners\n"
          "printf 'build: \"true\"\\nrun: python3 solve.py {maze}\\n' >>course/suite.yaml");
  CHECK(here.run("mazegrade check solver --suite course --report json").json()["score"] == 100);
}

TEST_CASE("on a new suite, one forgotten direction earns some points, and a chance slip is not named") {
  const Workspace here;
  here.write("mud.yaml", R"(input: {header: ["{rows} {columns}"]}
cells: {".": open, "#": wall, "~": {cost: 4}, S: start, G: goal}
output:
  solved: ["{cost} minutes", "{moves}"]
  unsolved: ["No route"]
  moves: {up: N, right: E, down: S, left: W}
)");
  here.write("solver/solve.py", R"(import heapq, sys
ways, mud = open('fault').read().split()
steps = {'N': (-1, 0), 'E': (0, 1), 'S': (1, 0), 'W': (0, -1)}
grid = {(r, c): cell for r, row in enumerate(sys.stdin.read().split()[2:]) for c, cell in enumerate(row)}
queue = [(0, '', at) for at in grid if grid[at] == 'S']
while queue:
    cost, path, at = heapq.heappop(queue)
    if grid.get(at) == 'G':
        print(f'{cost} minutes\n{path}')
        break
    for way in ways if grid.pop(at, '#') != '#' else '':
        to = at[0] + steps[way][0], at[1] + steps[way][1]
        heapq.heappush(queue, (cost + (int(mud) if grid.get(to) == '~' else 1), path + way, to))
else:
    print('No route')
)");
  require(here, "mazegrade init course --kind mud.yaml --language python");
  const auto report_with = [&](const std::string& fault) {
    here.write("solver/fault", fault);
    return here.run("mazegrade check solver --suite course --report json").json();
  };
  const std::string suite = here.read("course/suite.yaml");
  here.write("course/suite.yaml", suite + "feedback: brief\n");
  for (const char* fault : {"NES 4", "NEW 4", "NSW 4", "ESW 4"}) CHECK(report_with(fault)["score"] > 0);
  here.write("course/suite.yaml", suite);
  here.write("solver/fault", "NESW 1");
  const std::string text = here.run("mazegrade check solver --suite course").output;
  CHECK_SAYS(text, "taken for a plain open cell");
  CHECK_OMITS(text, "one slip");
}

TEST_CASE("init takes a description that is in the folder already, and keeps its answers from other users") {
  const Workspace here;
  require(here,
          "mkdir course; cp \"$PROJECT\"/tests/course/descriptions/fixed-size.yaml 'course/my: rules.yaml'\n"
          "mazegrade init course --kind 'course/my: rules.yaml'\n"
          "ls course/assignment.schema.json course/suite.schema.json course/starter/makefile");
  CHECK(read_suite(here.path() / "course").kind->name == "my: rules");
  CHECK(here.run("find course/suite.yaml course/solution -maxdepth 0 -perm /o=rwx").output.empty());

  for (const auto& [arguments, cause] : {std::pair{"--kind absent.yaml", "no such assignment"},
                                         {"--kind course/suite.yaml", "this is a suite"},
                                         {"--kind ice --suite keys", "give only --kind"}}) {
    const Ran ran = here.run(formatted("mazegrade init other {}", arguments));
    CHECK(ran.status == 2);
    CHECK_SAYS(ran.errors, cause);
    CHECK_FALSE(fs::exists(here.path() / "other"));
  }
}

}  // namespace mazegrade::testing
