// Kits and classes for an assignment of the course's own: one that is described, and one that has only a
// solution.
#include <nlohmann/json.hpp>

#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "kits/task/task.hpp"
#include "suite/read_suite.hpp"
#include "support/format.hpp"
#include "support/version.hpp"

namespace mazegrade::testing {
namespace {

struct Teacher : Workspace {
  std::string require(const std::string& command) const {
    const Ran ran = run("set -e\n" + command);
    INFO(command << '\n' << ran.output << ran.errors);
    REQUIRE(ran.status == 0);
    return ran.output;
  }

  std::string refusal_of(const std::string& command) const {
    const Ran ran = run(command);
    INFO(command << '\n' << ran.output << ran.errors);
    CHECK(ran.status == 2);
    return ran.errors;
  }

  // In one line, so that a test does not depend on where a sentence breaks.
  std::string task_for(std::string_view description, std::string_view groups = "") const {
    write("rules.yaml", description);
    write("suite.yaml",
          formatted("kind: rules.yaml\ngroups:\n- name: some\n  cases: &all [{{name: a, generate: "
                    "{{family: long-path, rows: 5, columns: 5}}}}]\n{}",
                    groups));
    return one_line(task_of(read_suite(path())).text);
  }
};

constexpr std::string_view plain_cells = R"(cells: {".": open, "#": wall, S: start, G: goal)";

// It prints the number of rows, and then each row backwards.
struct SolutionCourse : Teacher {
  explicit SolutionCourse(bool has_kind) {
    write("course/model/run.sh",
          "# kept-from-students\nrows=$(cat)\necho \"$rows\" | wc -l\necho \"$rows\" | rev\necho \"$@\"\n");
    write("course/rules.yaml", std::string(plain_cells) + "}\n");
    write("course/suite.yaml",
          formatted(R"({}solution: model
secret: swordfish
build: "true"
run: sh run.sh
groups:
  - name: open
    points: 40
    arguments: --loud
    cases:
      - {{name: typed, maze: "S.#\n..G\n"}}
      - {{name: more, {}}}
  - name: unseen
    points: 60
    hidden: true
    cases: [{{name: wide, maze: "S.#.#.#.#.#G\n"}}]
)",
                    has_kind ? "kind: rules.yaml\n" : "",
                    has_kind ? "generate: {family: random, rows: 4, columns: 5, count: 2}" : "maze: \"GS\""));
    write("class/wrong/run.sh", "rows=$(cat)\necho \"$rows\" | wc -l\necho \"$rows\"\n");
    require("cp -r course/model class/right; chmod -R o-rwx course");
  }
};

}  // namespace

TEST_CASE("a README has a sentence for each key of a description") {
  const Teacher here;
  const auto says = [&](const std::string& description, std::initializer_list<std::string_view> parts) {
    const std::string task = here.task_for(description);
    for (const std::string_view part : parts) CHECK_SAYS(task, part);
  };
  const std::string cells(plain_cells);
  says(
      cells +
          ", k: {key: red}, K: {door: red}, p: {portal: p}, q: {portal: p}, '|': {cost: 5}, '`': {jump: 2}}\n"
          "keys: last\nportals: by-choice\ncosts: {portal: 7, pay: leaving}\nwrap: true\nbreaks: 2\nstack: "
          "1MiB",
      {"the key `red`", "a door for the key `red`", "joined to `q`", "| `\\|` | open; it costs 5 |",
       "| `` ` `` |", "exactly 2 cells", "takes the place of the last", "portal costs 7",
       "the cell that it leaves", "comes back on the other", "at most 2 times", "stack is 1 MiB",
       "least cost"});
  says(cells +
           "}\nmoves: king\ncut_corners: false\ncosts: {diagonal: 3}\nmazes: {goals: several, border: true, "
           "rows: [3, 9], columns: 5}",
       {"south-east", "a wall or a trap on either side", "diagonal step adds 3", "one goal or more",
        "all walls", "from 3 to 9 rows", "exactly 5 columns"});
  says(cells + ", k: {key: red}, K: {door: red}}\nmoves: king\ncut_corners: false\nbreaks: 1",
       {"A door beside a diagonal step never stops", "never break through a door",
        "source files and the makefile"});
  says(cells + ", L: {leave: [left, back]}, '>': {leave: [east]}}\nfacing: down\ncosts: {turn: 9}",
       {"its own left or back", "only east", "faces south", "quarter turn adds 9"});
  says(cells +
           "}\nmoves: slide\nslide_past_goal: true\ninput: {from: file, comment: ';', separator: ','}\n"
           "output: {solved: ['{steps+1}', '{moves}'], moves: {up: U, right: R, down: D, left: L}, "
           "between_moves: '-', backwards: true}",
       {"come to rest", "`./Maze FILE`", "starts with `;`", "row stands `,`", "the number of moves, plus 1",
        "`U` for north", "from the goal back to the start, with `-` between"});
  says(
      "cells: {'.': open}\ninput: {arguments: '{start_row} {start_column} {goal_row} {goal_column}', "
      "count_from: 1,\n"
      "  walls: {open_bits: {up: 8, right: 4, down: 2, left: 1}}}",
      {"<goal_column>` as arguments", "the start's row, counted from 1", "sum of its openings: 8 for north",
       "hexadecimal", "the row, counted from 0", "with the arguments `"});
  const auto described = [](const char* name) {
    return read_file(project_folder() / formatted("tests/course/descriptions/{}.yaml", name));
  };
  says(described("exact-stack"),
       {"the class `Hunter` and the function `search`", "`./hunt FILE`", "`^` for north",
        "exit with status 84", "the order north, east, south, west", "bad cell", "An unsolvable input",
        "A malformed input"});
  says(described("stairs"),
       {"| a blank | open |", "stairs to the next level", "// level <level>", "becomes `+`"});
  says(described("drawn-walls"), {"+--+", "never more than one way", "always a path", "recursive search"});
  says(described("yes-or-no"), {"<mazes>", "Case <number>: NO", "Only whether there is a path"});

  here.write("other.yaml", cells + "}\noutput: {solved: ['{cost} hops']}");
  const std::string groups =
      here.task_for(cells + "}\ndirections: [up, left, down, right]",
                    "- {name: deep, arguments: --stack, accept: stack, cases: *all}\n- {name: short, kind: "
                    "other.yaml, cases: *all}\n"
                    "- {name: private, hidden: true, arguments: --hush, accept: queue, cases: *all}");
  for (const char* part :
       {"| `deep` | The program gets the arguments `--stack`. Only the path that a search with a stack",
        "## The output in `short`", "16 hops",
        "| Some hidden ones | Only the path that a search with a queue"})
    CHECK_SAYS(groups, part);
  for (const char* part : {"private", "--hush", "## The rules in"}) CHECK_OMITS(groups, part);
}

TEST_CASE(
    "a kit has the course's own starter and descriptions, and pack refuses a starter that does not build") {
  NEEDS(is_self_contained(), "a static build, to pack kits");
  const Teacher here;
  here.write("course/a/rules.yaml", std::string(plain_cells) + ", ' ': open}\n");
  here.write("course/b/rules.yaml", std::string(plain_cells) + "}\noutput: {solved: ['{cost}']}\n");
  here.write("course/answer.txt", "fixed words\n");
  here.write("course/mine/makefile", "Maze:\n\tcp /bin/true Maze\n");
  here.write("course/main.cpp", "#include \"labyrinth.hpp\"\nint main() {}\n");
  const std::string described = R"(kind: a/rules.yaml
groups:
  - {name: one, points: 1, cases: [{name: a, maze: " S G \n"}, {name: b, maze: SG, output_file: answer.txt}]}
  - {name: two, points: 1, kind: b/rules.yaml, cases: [{name: a, maze: S.G}]}
)";
  const std::string turns = "kind: turns\ngroups: [{name: one, cases: [{name: a, maze: '*'}]}]\n";
  const std::string pack = "mazegrade pack student --suite course --out kit";
  for (const auto& [suite, cause] : {std::pair{turns + "provide: main.cpp", "labyrinth.hpp"},
                                     {described + "starter: mine\nrun: ./other", "do not build"},
                                     {described + "starter: .", "this would show"},
                                     {described + "starter: absent", "cannot find"},
                                     {described + "run: ./check", "has its own file there"}}) {
    here.write("course/suite.yaml", suite);
    CHECK_SAYS(here.refusal_of(pack), cause);
    CHECK_FALSE(fs::exists(here.path() / "kit"));
  }

  here.write("course/suite.yaml", described + "starter: mine");
  here.require(pack + "; cmp course/mine/makefile kit/makefile; rm -r course");
  const Suite shipped = read_suite(here.path() / "kit/suite");
  CHECK(shipped.groups[0].cases[0].input.mazes[0].columns == 5);
  CHECK(shipped.groups[0].cases[1].input.expected == "fixed words\n");
  CHECK(shipped.groups[1].cases[0].input.kind->output.shows(Slot::cost));
}

TEST_CASE("a suite with a solution compares outputs, and a solution that fails is the teacher's fault") {
  const SolutionCourse here(GENERATE(false, true));
  CHECK(here.run("mazegrade check class/right --suite course --report json").json()["score"] == 100);
  const Ran wrong = here.run("mazegrade check class/wrong --suite course --verbose");
  CHECK(wrong.status == 1);
  CHECK_SAYS(wrong.output, "line 2 is \"S.#\", but the line should be \"#.S\"");
  CHECK_OMITS(wrong.output, ".#.#.#.#");

  here.write("class/reader/run.sh", formatted("cat {0} >&2; sh {0} \"$@\"\n",
                                              shell_word((here.path() / "course/model/run.sh").native())));
  here.require(
      "mazegrade grade class --suite course --out results\n"
      "for n in 1 2; do mazegrade grade class --suite course --out parts --shard $n/2; done\n"
      "mazegrade merge --out parts; cmp parts/grades.csv results/grades.csv");
  for (const char* row : {"right,right,100,", "wrong,wrong,0,", "reader,reader,0,"})
    CHECK_SAYS(here.read("results/grades.csv"), row);
  CHECK(here.run("grep -rl kept-from-students results/feedback").output.empty());
  CHECK(here.run("mazegrade check class/reader --suite course --no-sandbox").status == 0);

  here.require(
      "echo 'echo one more line' >>course/model/run.sh; mazegrade grade class --suite course --out results");
  CHECK_SAYS(here.read("results/grades.csv"), "right,right,0,");

  here.require("echo 'exit 7' >>course/model/run.sh");
  for (const char* command :
       {"check class/right", "grade class --out results", "pack gradescope --out a.zip"})
    CHECK_SAYS(here.refusal_of(formatted("mazegrade {} --suite course", command)),
               "the solution fails on the case open/");
  here.require("sed -i 's/^build:.*/build: \"false\"/' course/suite.yaml");
  CHECK_SAYS(here.refusal_of("mazegrade check class/right --suite course"), "the solution does not build");
}

TEST_CASE("kits carry a solution's outputs, and never the solution") {
  NEEDS(is_self_contained(), "a static build, to pack kits");
  const SolutionCourse here(GENERATE(false, true));
  here.require(R"(mazegrade pack student --suite course --out kit
    mazegrade pack gradescope --suite course --out autograder.zip
    rm -r course; mkdir autograder; unzip -q autograder.zip -d autograder/source)");
  CHECK(here.run("grep -rl kept-from-students kit autograder").output.empty());
  CHECK(here.run("grep -rlIE 'swordfish|unseen|[.]#[.]#[.]#[.]#[.]#' kit").output.empty());
  CHECK_SAYS(here.read("kit/README.md"), "```\n2\n#.S\nG..\n--loud\n```");

  here.require(
      "cp class/right/run.sh kit; cp -r class/right autograder/submission; autograder/source/run_autograder");
  CHECK(here.run("kit/check --report json").json()["score"] == 40);
  CHECK(nlohmann::json::parse(here.read("autograder/results/results.json"))["score"] == 100);
  CHECK_SAYS(here.refusal_of("kit/check --maze example.txt"), "has the outputs of its own cases");
}

}  // namespace mazegrade::testing
