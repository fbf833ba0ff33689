// The terminal's wording, and `check --report` as a user types it.
// After a change of wording, run this with MAZEGRADE_UPDATE_SNAPSHOTS=1 and read the difference.
#include <set>

#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "kit/workspace.hpp"
#include "model/build_log.hpp"
#include "report/json.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"
#include "results.hpp"
#include "suite/description/description.hpp"
#include "support/environment.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

void check_snapshot(const std::string& name, const std::string& text) {
  const fs::path file = project_folder() / "tests/report/snapshots" / name;
  if (!environment_value("MAZEGRADE_UPDATE_SNAPSHOTS").empty()) write_file(file, text);
  const Ran difference = Workspace().run(formatted("diff -u {} -", shell_word(file.native())), text);
  INFO(difference.output << difference.errors
                         << "If this is as it should be, set MAZEGRADE_UPDATE_SNAPSHOTS=1.");
  CHECK(difference.status == 0);
}

constexpr std::string_view ring =
    "Rows: 3\nColumns: 4\nStart: (0,0)\nFinish: "
    "(0,2)\n(0,0)\n(0,1)\n(0,2)\n(1,0)\n(1,2)\n(2,0)\n(2,1)\n(2,2)\n";

std::string answer(std::string_view positions) { return replace_all(positions, ") ", ")\n") + '\n'; }

JudgedRun slip_in_a_large_maze() {
  const Maze maze = winding_maze(turns(), 12, 1500);
  Path path = shortest_path(maze);
  path.erase(path.begin() + std::ssize(path) * 2 / 5);
  return run_on(maze, to_text(path));
}

// A suite whose one case a script can fail in every way.
struct Course : Workspace {
  explicit Course(std::string_view group_options = "") {
    write("suite.yaml", formatted(R"(version: 1
kind: turns
feedback: brief
limits: {{time: 500ms, memory: 32MiB, output: 64KiB}}
groups:
  - name: basics
    points: 10
    {}
    cases:
      - {{name: small, maze: "XXX\nX*X\nSLX"}}
  - name: later
    points: 10
    needs: basics
    cases:
      - {{name: small, maze: "*"}}
)",
                                  group_options));
  }

  Ran check(std::string_view script, std::string_view options = "") const {
    write_file(path() / "solver", formatted("#!/bin/sh\n{}\n", script), true);
    return run(formatted("GITHUB_STEP_SUMMARY=summary mazegrade check --suite suite.yaml --exe ./solver {}",
                         options));
  }
};

}  // namespace

TEST_CASE("the wording of every fault") {
  const std::vector<JudgedRun> runs{
      run_on(handout, "(1, -1)\n(1,0)\n"),
      run_on(handout, "Path found:\n(1, -1)\n"),
      run_on(handout, std::string_view("\0\xff\n", 3)),
      run_on(handout, answer("(1, 0) (2, 0) (2, 1) (2, 2)")),
      run_on(handout, answer("(4294967295, 0) (0, 0)")),
      run_on(handout, answer("(1, -1) (1, 0) (2, 1) (2, 2)")),
      run_on(handout, answer("(2, -1) (2, 0) (2, 1) (2, 2)")),
      run_on(handout, answer("(-1, 2) (0, 2) (-1, 2)")),
      run_on("SXS\nS*S\n", answer("(0, -1) (0, 0) (0, 1) (1, 1)")),
      run_on(handout, answer("(1, -1) (1, 0) (2, 0) (2, 1)")),
      run_on(handout, answer("(1, -1) (1, 0) (2, 0) (2, 1) (2, 2) (2, 3)")),
      run_on("SSS\nSS*\nSSS\n", answer("(1, -1) (1, 0) (1, 1) (1, 2)")),
      run_on("XSX\nXXX\nX*X\nXXX\n", answer("(-1, 1) (0, 1) (1, 1) (2, 1)")),
      run_on("XXX\nX*X\nXXX\n", "No solution\n"),
      run_on("URX\nX*X\nXXX\n", ""),
      run_on(ring, answer("(0, 1) (0, 2)")),
      run_on(ring, answer("(0, 0) (0, 1) (1, 1) (1, 2) (0, 2)")),
      run_on(ring, answer("(0, 0) (1, 0) (0, 0) (0, 1) (0, 2)"), {.accept = Accept::any_path}),
      run_on(ring, answer("(0, 0) (1, 0) (2, 0) (2, 1) (2, 2) (1, 2) (0, 2)")),
      slip_in_a_large_maze(),
      run_of(described("cells: {.: open, S: start, G: goal, k: {key: k}, K: {door: k}}"), "kSKG",
             "(0, 1)\n(0, 2)\n"),
      run_of(described("cells: {.: open, S: start, G: goal}\ndirections: [down, right]\naccept: queue"),
             "S.\n.G", answer("(0, 0) (0, 1) (1, 1)")),
      run_of(read_kind("terrain"), "2\nf 3\ng 1\n2 2\nf g\nf f\n0 0\n1 1", "7\n0 0\n0 1\n1 1\n"),
      run_of(read_kind("redraw"), "2 4\nS..F\n#.##", "2 4\nS**F\n#*##\n"),
      run_of(read_kind("redraw"), "1 2\nS.", "No path could be found!\n"),
      run_of(read_kind("ice"), "S..0\n..F.", "1. Start at (1,1)\n2. Move right to (2,1)\n"),
      run_of(read_kind("dungeon"), "1 1 2\nSE\n\n2 1 2\nS.\n\n#E\n\n0 0 0",
             "Escaped in 1 minute(s).\nTrapped!\n"),
      run_of(described(
                 "input: {walls: {drawn: ['+-+', '| |']}}\ncells: {' ': open}\nstart: top-left\ngoal: "
                 "bottom-right\n"
                 "output: {solved: '{moves}', unsolved: none, moves: {up: N, right: E, down: S, left: W}}"),
             "+-+-+\n| | |\n+ + +\n|   |\n+-+-+", "ES\n")};
  std::set<Fault> faults;
  std::string text;
  for (const JudgedRun& run : runs) {
    faults.insert(run.fault);
    text += formatted("=== {}\n{}\n\n{}\n", name_of(run.fault), run.message, evidence_text(run, ""));
  }
  CHECK(faults.count(Fault::none) == 0);
  CHECK(faults.size() == names<Fault>.size() - 2);  // A wrong exit status needs a run.
  check_snapshot("faults.txt", text);
}

TEST_CASE("the wording of every verdict that a run can get") {
  NEEDS_TIGHT_MEMORY();
  std::set<Verdict> verdicts;
  std::string text;
  for (
      const char* script :
      {R"(if read -r row && [ "$row" = XXX ]; then printf '(2, -1)\n(2, 0)\n(2, 1)\n(1, 1)\n'; else printf '(-1, 0)\n(0, 0)\n'; fi)",
       "echo '(2, -1)'", "echo hello", "echo 'no such row' >&2; exit 3", "kill -SEGV $$",
       "while [ $((i += 1)) -lt 20000000 ]; do :; done", "exec sleep 60",
       "exec dd if=/dev/zero of=/dev/null bs=48M count=20 2>/dev/null", "exec seq 1000000"}) {
    Result result = result_from_json(Course().check(script, "--report json").output);
    for (CaseResult& one : result.cases) {
      verdicts.insert(one.run.verdict);
      one.run.cpu_seconds = 0.002;
      // How much is read before a flood is stopped varies.
      if (one.run.verdict == Verdict::output_limit) one.run.output = one.run.output.substr(0, 6);
    }
    text += formatted("=== {}\n{}\n", script, render_report(result, "text", {}));
  }
  CHECK(verdicts.size() == names<Verdict>.size() - 1);  // The grader's error is in the next test.
  check_snapshot("verdicts.txt", text);
}

TEST_CASE("the wording of whole reports") {
  check_snapshot("mixed.txt", render_report(mixed_result(), "text", {}));
  check_snapshot("mixed.md", render_report(mixed_result(), "markdown", {}));
  check_snapshot("slow.txt", render_report(slow_result(), "text", {}));
  check_snapshot("two-mistakes.txt", render_report(two_mistakes(), "text", {}));
  check_snapshot("failed-build.txt", render_report(failed_build(), "text", {}));
  check_snapshot("grader-error.txt", render_report(broken_grader(), "text", {}));
}

TEST_CASE("a build's first error is shown, however much comes before it") {
  CHECK(first_errors(std::string(9000, 'x') + "\na.cpp:1:1: error: no\n") ==
        "[1 earlier line left out]\na.cpp:1:1: error: no\n");
  CHECK(first_errors("it ran out of time\n") == "it ran out of time\n");
  CHECK(first_errors("").empty());

  std::string warnings;
  for (int line = 1; line <= 500; ++line) warnings += formatted("a.cpp:{}:1: warning: unused\n", line);
  for (const std::string cause :
       {"a.cpp:600:1: error: no\n", "a.cpp:(.text+0x5): undefined reference to `f()'\n",
        "make: *** No rule to make target 'b.o'\n"}) {
    for (const char* after : {"", "collect2: error: ld returned 1 exit status\n"})
      CHECK_SAYS(first_errors(kept_part_of(warnings + cause + after, false)), cause);
  }
}

TEST_CASE("a near miss is not rounded up to full marks") {
  CHECK(points_text(99.996, 100) == "99.99 / 100");
  CHECK(points_text(100, 100) == "100 / 100");
}

TEST_CASE("a program that echoes a hidden maze gets it into no format, except for staff") {
  NEEDS_TIGHT_MEMORY();
  const Course course("hidden: true");
  std::string options;
  for (const std::string& format : report_format_names())
    options += formatted(" --report {0}=out/{0}", format);
  const std::string echo = "tr -d '\\n' | tee /dev/stderr; exit 77";
  const auto reports = [&](const std::string& more) {
    const Ran ran = course.check(echo, options + more);
    CHECK(ran.status == 0);
    return std::pair{ran.output + ran.errors, course.run("grep -lF 'XXXX*XSLX' out/* | wc -l").output};
  };
  const auto [for_students, leaks] = reports("");
  CHECK_SAYS(for_students, "crash");
  CHECK_OMITS(for_students, "SLX");
  CHECK(leaks == "0\n");
  CHECK(course.run("grep -e SLX -e 'status 77' out/*").output.empty());
  const auto [for_staff, shown] = reports(" --staff");
  CHECK_SAYS(for_staff, "XXXX*XSLX");
  // Students read Gradescope's file whoever asked for it.
  CHECK(shown == formatted("{}\n", report_format_names().size() - 1));
}

TEST_CASE("only the platforms' formats turn a failing submission into exit status 0") {
  const Course course;
  const std::set<std::string> platforms{"gradescope", "classroom50", "autolab", "prairielearn"};
  for (const std::string& format : report_format_names()) {
    INFO(format);
    CHECK(course.check("true", "--report " + format).status == (platforms.contains(format) ? 0 : 1));
  }
}

TEST_CASE("colour appears only on a terminal, and never under NO_COLOR") {
  const Course course;
  CHECK_OMITS(course.check("true").output, "\x1b");
  const auto on_terminal = [&](std::string_view setting) {
    return course
        .run(formatted(
            "TERM=xterm {} script -qc 'mazegrade check --suite suite.yaml --exe ./solver' /dev/null",
            setting))
        .output;
  };
  CHECK_SAYS(on_terminal("NO_COLOR="), "\x1b[1;31mFAIL \x1b[0m");
  CHECK_OMITS(on_terminal("NO_COLOR=1"), "\x1b");
}

TEST_CASE("what cost most opens a file and closes a terminal, and --verbose adds every case") {
  const Course course;
  const std::string in_file = course.check("true").output;
  CHECK(in_file.find("Look at this first") < in_file.find("Points"));
  const std::string on_terminal =
      course.run("script -qc 'mazegrade check --suite suite.yaml --exe ./solver' /dev/null").output;
  CHECK_SAYS(on_terminal.substr(on_terminal.find("Points")), "Look at this first");
  CHECK_OMITS(in_file, "FAIL  basics/small");
  CHECK_SAYS(course.check("true", "--verbose").output, "FAIL  basics/small");
}

TEST_CASE("a mistake in --report is named before anything is graded") {
  const Course course;
  for (const auto& [options, words] : {std::pair{"--report xml", "one of text, json, html"},
                                       {"--report json=", "names no file"},
                                       {"--report json=.", "is a folder"},
                                       {"--report json=suite.yaml/a/b", "cannot be written: Not a directory"},
                                       {"--report json --report tap", "both go to standard output"},
                                       {"--report json=a --report tap=./a", "would both go to"}}) {
    const Ran ran = course.check("true", options);
    CHECK(ran.status == 2);
    CHECK(ran.output.empty());
    CHECK_SAYS(ran.errors, words);
  }
}

TEST_CASE("a report replaces a link that lies in its place, and is written into a device") {
  const Course course;
  course.write("precious", "kept");
  fs::create_symlink("precious", course.path() / "result.json");
  const Ran ran = course.check("true", "--report json=result.json --report tap=/dev/stderr --report junit=-");
  CHECK(course.read("precious") == "kept");
  CHECK(result_from_json(course.read("result.json")).max_score == 20);
  CHECK_SAYS(ran.errors, "TAP version 13");
  CHECK(ran.output.starts_with("<?xml"));
}

TEST_CASE("the github format adds to the step's summary") {
  const Course course;
  course.write("summary", "earlier\n");
  course.check("true", "--report github");
  CHECK(course.read("summary").starts_with("earlier\n## Score: 0 / 20\n"));
}

}  // namespace mazegrade::testing
