#include <algorithm>
#include <nlohmann/json.hpp>

#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "kit/workspace.hpp"
#include "mistakes/mistakes.hpp"
#include "support/format.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using testing::Ran;
using testing::Workspace;

const std::string handout = "maze: |\n          LSUR\n          ?RXR\n          LS*U\n          L?RR\n";
const std::string samples = "\"$PROJECT\"/tests/submissions/turns";

std::string suite_of(std::string_view kind, std::string_view one_case, std::string_view more = "") {
  return formatted(
      "version: 1\nkind: {}\ngroups:\n  - name: all\n    points: 10\n{}    cases:\n      - name: first\n     "
      "   {}",
      kind, more, one_case);
}

// The lines of a report that are indented as a suite's cases are.
std::string pasted_from(std::string_view report) {
  const std::string_view cases = report.substr(report.find("      - name: "));
  return std::string(cases.substr(0, cases.find("\n\n") + 1));
}

int count_lines(std::string_view text, std::string_view start) {
  return static_cast<int>(
      std::ranges::count_if(lines_of(text), [&](std::string_view line) { return line.starts_with(start); }));
}

// Runs the command that a report gives for its small maze.
std::string repeated(const Workspace& here, std::string_view report) {
  report.remove_prefix(report.find("again: printf") + 7);
  return here.run(std::string(take_line(report))).output;
}

}  // namespace

TEST_CASE("the public part of each built-in suite catches every mistake") {
  CHECK(mistakes_of(turns(), {}).size() >= 25);
  CHECK(mistakes_of(walls(), {Accept::any_path}).size() >= 10);
  for (const std::string kind : {"turns", "walls"}) {
    const Ran ran = Workspace().run("mazegrade audit --public --suite " + kind);
    CHECK_SAYS(ran.output, " 0 only by hidden ones, 0 survivors\n");
    CHECK(ran.status == 0);
  }
}

TEST_CASE(
    "whatever its secret, a built-in suite pays little for no search, and a search with a fault its share") {
  const auto [kind, flawed] = GENERATE(table<std::string, std::string>({
      {"turns", "left-right-swapped|choice-cannot-|side-missing|visited-ignores-heading|not-breadth-first"},
      {"walls", "direction-missing|one-digit-coordinates|only-previous-cell-remembered"},
  }));
  const std::string built_in = read_file(testing::project_folder() / "cases" / kind / "suite.yaml");
  for (const std::string secret : {"public", "one", "two"}) {
    const Workspace here;
    here.write("suite.yaml", replace_all(built_in, "secret: public", "secret: " + secret));
    const Ran ran = here.run("mazegrade audit --suite suite.yaml >audit; sed '/^$/q' audit");
    INFO(kind << " with the secret " << secret << ":\n" << ran.output);
    CHECK(count_lines(ran.output, "pass") == 5);
    const std::string least =
        here.run(formatted("awk '/{}/ {{print int($3)}}' audit | sort -n | head -1", flawed)).output;
    CHECK(number_in<int>(trim(least)).value_or(0) >= 40);
  }
}

TEST_CASE("audit fails a suite whose requirements or unsolvable mazes pay a program that does not search") {
  const Workspace here;
  const std::string suite = suite_of("turns", handout) + R"(
  - {name: none, points: 10, needs: all, cases: [{name: trap, maze: X}]}
  - {name: unseen, points: 10, hidden: true, cases: [{name: forks, generate: {family: forks, rows: 11, columns: 11}}]}
requirements: [{check: makefile, points: 10, needs: all}]
)";
  here.write("open.yaml", suite);
  const std::string open = here.run("mazegrade audit --suite open.yaml | tr -s ' '").output;
  CHECK_SAYS(open, "pass prints-nothing 0 / 40\n");
  CHECK_SAYS(open, "FAIL first-answer-memorised 30 / 40 paid for none, makefile\n");
  CHECK_SAYS(open, "FAIL never-backtracks 30 / 40 paid for none, makefile\n");
  here.write("closed.yaml", replace_all(suite, "needs: all", "needs: unseen"));
  const std::string closed = here.run("mazegrade audit --suite closed.yaml | tr -s ' '").output;
  CHECK_SAYS(closed, "pass public-answers-memorised 10 / 40\n");
  CHECK_SAYS(closed, "pass never-backtracks 10 / 40\n");
  CHECK_SAYS(here.run("mazegrade audit --public | tr -s ' '").output,
             "note public-answers-memorised 79 / 79 more than a third");
}

TEST_CASE("one example lets many mistakes through, and the printed cases catch them all") {
  for (const std::string& suite :
       {suite_of("turns", handout),
        suite_of("walls", "generate: {family: long-path, rows: 1, columns: 3}\n")}) {
    const Workspace here;
    here.write("suite.yaml", suite);
    const Ran before = here.run("mazegrade audit --suite suite.yaml");
    CHECK(before.status == 1);
    CHECK(count_lines(before.output, "FAIL") >= 15);
    CHECK(count_lines(before.output, "      - name: ") == count_lines(before.output, "FAIL"));
    here.write("suite.yaml", suite + pasted_from(before.output));
    const Ran after = here.run("mazegrade audit --suite suite.yaml");
    CHECK_SAYS(after.output + after.errors, " 0 survivors\n");
  }
}

TEST_CASE("a long suite of one maze has the audit of that maze alone") {
  const Workspace here;
  here.write("short.yaml", suite_of("turns", handout));
  std::string copies;
  for (int copy = 0; copy < 210; ++copy)
    copies += formatted("      - name: copy-{}\n        {}", copy, handout);
  here.write("long.yaml", suite_of("turns", handout) + copies);
  const auto survivors_of = [&](const std::string& suite) {
    return here.run("mazegrade audit --suite " + suite + " | grep ^FAIL").output;
  };
  CHECK_SAYS(survivors_of("short.yaml"), "choice-cannot-turn-back");
  CHECK(survivors_of("long.yaml") == survivors_of("short.yaml"));
}

TEST_CASE("audit tells hidden catches apart, and counts only what the suite calls a mistake") {
  const Workspace here;
  here.write("hidden.yaml", suite_of("turns", handout, "    hidden: true\n") + "spacing: any\n");
  const Ran ran = here.run("mazegrade audit --suite hidden.yaml");
  CHECK_SAYS(ran.output, "0 / 10  all/first (hidden)\n");
  CHECK_SAYS(ran.output, ": 0 caught by public cases");
  CHECK_OMITS(ran.output, "space-missing");
  here.write("free.yaml", replace_all(suite_of("turns", handout), "points: 10", "points: 0"));
  const Ran pointless = here.run("mazegrade audit --suite free.yaml");
  CHECK_SAYS(pointless.output, "\nFAIL");
  CHECK_OMITS(pointless.output, "\npass");
}

TEST_CASE("audit holds a teacher's programs to the verdicts that they are filed under") {
  const Workspace here;
  here.write("suite.yaml", suite_of("turns", handout));
  here.run(
      formatted("mkdir -p s/pass s/crash s/wrong-answer; cp -r {0}/pass/flat-vectors "
                "{0}/wrong-answer/goal-first s/pass; "
                "cp -r {0}/wrong-answer/goal-first s/crash; cp -r {0}/wrong-answer/goal-first "
                "{0}/wrong-answer/three-way-choice s/wrong-answer",
                samples));
  const Ran ran = here.run("mazegrade audit --suite suite.yaml --submissions s | tr -s ' '");
  for (const char* line : {"pass pass/flat-vectors 10 / 10\n", "pass wrong-answer/goal-first 0 / 10\n",
                           "FAIL pass/goal-first 0 / 10 it got wrong-answer on all/first\n",
                           "FAIL crash/goal-first 0 / 10 it never got crash, but wrong-answer on all/first\n",
                           "FAIL wrong-answer/three-way-choice 10 / 10 it lost no points\n"}) {
    CHECK_SAYS(ran.output + ran.errors, line);
  }
  const Ran misfiled = here.run("mkdir s/good && mazegrade audit --submissions s");
  CHECK(misfiled.status == 2);
  CHECK_SAYS(misfiled.errors, "s/good: is not named after a verdict");
}

TEST_CASE("a hunt finds what a suite misses, repeatably, and prints a case that catches it") {
  const Workspace here;
  const std::string sample = samples + "/wrong-answer/three-way-choice";
  const Ran found = here.run("mazegrade hunt --seed 1 --count 2000 " + sample);
  REQUIRE(found.status == 1);
  CHECK_SAYS(found.output, "likely mistake: a ? seems never to send the walker back");
  const std::string again = found.output.substr(found.output.rfind("again: ") + 7);
  CHECK(here.run(std::string(trim(again)) + " --jobs 1").output == found.output);
  here.write("suite.yaml", suite_of("turns", handout) + pasted_from(found.output));
  CHECK_SAYS(here.run("mazegrade check --suite suite.yaml " + sample).output, "Score: 5 / 10");

  const Ran clean = here.run(formatted("mazegrade hunt --count 100 {}/pass/flat-vectors", samples));
  CHECK(clean.status == 0);
  CHECK_SAYS(clean.output, "no failure in 100 fresh mazes");
  CHECK_SAYS(here.run("mkdir empty; touch empty/maze.hpp; mazegrade hunt empty").output, "the build failed");
}

TEST_CASE("an audit tells the same in each format of report") {
  const Workspace here;
  here.write("suite.yaml", suite_of("turns", handout));
  const Ran ran = here.run(
      "mazegrade audit --suite suite.yaml --report json --report text=a.txt --report junit=a.xml --report "
      "tap=a.tap");
  CHECK(ran.status == 1);
  CHECK(here.read("a.txt") == here.run("mazegrade audit --suite suite.yaml").output);
  const nlohmann::json report = ran.json();
  CHECK(report.at("passed") == false);
  int failures = 0;
  std::string cases;
  for (const char* table : {"non_solutions", "mistakes"}) {
    for (const nlohmann::json& row : report.at(table)) failures += row.at("passed") == false ? 1 : 0;
  }
  for (const nlohmann::json& row : report.at("mistakes")) {
    if (row.at("caught_by").is_null()) cases += row.at("suggested_case").get<std::string>();
  }
  CHECK(cases == pasted_from(here.read("a.txt")));
  CHECK(failures == count_lines(here.read("a.txt"), "FAIL"));
  CHECK_SAYS(here.read("a.xml"), "<failure message=\"caught by nothing\">");
  CHECK(here.run("grep -c '<failure' a.xml").output == formatted("{}\n", failures));
  CHECK(here.run("grep '^not ok' a.tap | grep -vc TODO").output == formatted("{}\n", failures));

  const Ran refused = here.run("mazegrade audit --report gradescope");
  CHECK(refused.status == 2);
  CHECK_SAYS(refused.errors, "text, json, junit, tap");
}

TEST_CASE("a hunt's reports have the failure, or say that there was none") {
  const Workspace here;
  here.write("Maze", "#!/bin/sh\necho '(-1, 0)'\n");
  const Ran found =
      here.run("chmod +x Maze && mazegrade hunt --exe ./Maze --seed 1 --report json --report junit=h.xml");
  CHECK(found.status == 1);
  const nlohmann::json report = found.json();
  CHECK(report.at("passed") == false);
  CHECK(report.at("failure").at("counterexample").at("maze") == "*\n");
  CHECK_SAYS(here.run(report.at("command")).output, report.at("suggested_case").get<std::string>());
  CHECK_SAYS(here.read("h.xml"), "tests=\"1\" failures=\"1\"");

  const Ran clean = here.run(
      formatted("mazegrade hunt --count 5 {}/pass/flat-vectors --report json --report tap=h.tap", samples));
  CHECK(clean.status == 0);
  CHECK(clean.json().at("mazes") == 5);
  CHECK(clean.json().at("failure").is_null());
  CHECK(here.read("h.tap") == "TAP version 13\n1..1\nok 1 - fresh mazes\n");
}

TEST_CASE("the command that comes with a counterexample repeats its failure") {
  const Workspace here;
  here.write("Maze", "#!/bin/sh\necho '(-1, 0)'\n");
  const Ran found = here.run("chmod +x Maze && mazegrade hunt --exe ./Maze --seed 1");
  CHECK_SAYS(found.output, "maze: |\n          *\n");
  CHECK_SAYS(repeated(here, found.output), "the path stops at (-1, 0)");
}

TEST_CASE("that command needs no main.cpp of the student's, nor an unpacked folder") {
  const Workspace here;
  const Ran ran = here.run(formatted(
      "tar cf hw.tar -C {}/wrong-answer never-prints && mazegrade check hw.tar --case handout", samples));
  const std::string again = repeated(here, ran.output);
  CHECK_SAYS(again, "nothing was printed");
  CHECK_SAYS(again, "1 case: 0 passed, 1 wrong answer");
}

TEST_CASE("that command demands the shortest path if the failed case did, though another group takes any") {
  const Workspace here;
  here.write("suite.yaml", formatted(R"(kind: walls
groups:
  - {{name: strict, points: 1, cases: [{{name: ring, generate: {{family: random, rows: 4, columns: 4, count: 30}}}}]}}
  - {{name: mild, points: 1, accept: any-path, cases: [{{name: ring, generate: {{family: loops, rows: 3, columns: 3}}}}]}}
)"));
  const std::string check =
      "mazegrade check \"$PROJECT\"/tests/submissions/walls/pass/backtracking --suite suite.yaml";
  CHECK_SAYS(repeated(here, here.run(check).output), "1 case: 0 passed, 1 wrong answer");
  CHECK(here.run(check + " --maze small-maze.txt").status == 0);
}

TEST_CASE("a failure that only a hidden case shows is not shrunk, and one that fresh mazes show is") {
  const Workspace here;
  here.write("Maze", "#!/bin/sh\n");
  here.write("suite.yaml", suite_of("turns", "generate: {family: crossings, rows: 17, columns: 19}\n",
                                    "    hidden: true\n"));
  CHECK_SAYS(here.run("chmod +x Maze && mazegrade check --exe ./Maze --suite suite.yaml").output,
             "printf '*\\n'");
  here.run(formatted("cp -r {}/wrong-answer/narrow-integers narrow", samples));
  here.write("suite.yaml", suite_of("turns", "generate: {family: long-path, rows: 3, columns: 300}\n",
                                    "    hidden: true\n"));
  const Ran ran = here.run("mazegrade check narrow --suite suite.yaml --report json");
  CHECK(ran.status == 1);
  CHECK_SAYS(replace_all(ran.output, " ", ""), "\"counterexample\":null");
}

}  // namespace mazegrade
