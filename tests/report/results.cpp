#include "results.hpp"

#include <cmath>

#include "kit/mazes.hpp"
#include "maze/text/read.hpp"
#include "model/score.hpp"
#include "report/wording.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade::testing {
namespace {

constexpr std::string_view right_answer = "(1, -1)\n(1, 0)\n(2, 0)\n(2, 1)\n(2, 2)\n";
constexpr std::string_view swapped_answer = "(1, -1)\n(1, 0)\n(2, 0)\n(2, -1)\n";

Growth growth_of(const std::string& family, double exponent) {
  Growth growth{.family = family, .exponent = exponent};
  for (std::size_t cells = 1000; cells <= 64'000; cells *= 4)
    growth.timings.push_back({cells, 0.002 * std::pow(static_cast<double>(cells) / 1000, exponent)});
  return growth;
}

JudgedRun crash() {
  JudgedRun run = run_on(handout, "");
  run.verdict = Verdict::crash;
  run.fault = Fault::none;
  run.message = "the program ended with exit status 1, and not 0";
  run.errors = "Maze: vector::_M_range_check\n";
  return run;
}

Result untried(Verdict verdict, const std::string& reason) {
  Result result = mixed_result();
  result.build.ok = false;
  result.explanation = {};
  for (CaseResult& one : result.cases) one.run = {.verdict = verdict, .message = reason};
  for (RequirementResult& one : result.requirements)
    one = {.check = one.check, .message = reason, .points = one.points};
  return tallied(result);
}

}  // namespace

Result tallied(Result result) {
  Suite suite;
  for (const CaseResult& one : result.cases) {
    if (suite.groups.empty() || suite.groups.back().name != one.group)
      suite.groups.push_back({.name = one.group, .points = 20, .hidden = one.hidden});
    suite.groups.back().cases.emplace_back();
  }
  tally(result, suite);
  return result;
}

Maze winding_maze(const Kind& kind, int rows, int columns) {
  const bool has_turns = kind == turns();
  Maze maze = filled_maze(kind, {rows, columns}, has_turns ? 'X' : '#');
  maze.start = {1, 0};
  const auto dig = [&](char cell) { maze[maze.goal] = has_turns ? cell : '.'; };
  maze.goal = maze.start;
  for (int way = 1; maze.goal.row + 3 < rows; way = -way) {
    for (const int end = way > 0 ? columns - 2 : 1; maze.goal.column != end; maze.goal.column += way)
      dig('S');
    const char turn = way > 0 ? 'R' : 'L';
    for (const char cell : {turn, 'S'}) {
      dig(cell);
      ++maze.goal.row;
    }
    dig(turn);
    maze.goal.column -= way;
  }
  dig('*');
  return maze;
}

JudgedRun run_of(const Kind& kind, std::string_view input, std::string_view output) {
  return run_on(read_any_input(kind, input, "maze"), output, {kind->accept});
}

JudgedRun run_on(const Input& maze, std::string_view output, Rules rules) {
  const Judgement judgement = judge_answer(maze, output, rules);
  JudgedRun run{.verdict = Verdict::pass, .cpu_seconds = 0.002, .memory_bytes = 3 * MiB};
  if (judgement.fault == Fault::none) return run;
  run.verdict = judgement.fault == Fault::bad_format ? Verdict::bad_format : Verdict::wrong_answer;
  run.fault = judgement.fault;
  run.message = judgement.message;
  run.maze = clip(to_text(maze), 120, 4000);
  run.output = printable(clip(output));
  run.picture = picture_of(maze, judgement, rules.accept);
  return run;
}

JudgedRun run_on(std::string_view maze, std::string_view output, Rules rules) {
  return run_on(read_maze(maze, "maze"), output, rules);
}

Result mixed_result() {
  return tallied({
      .title = "Núñez, Ana",
      .repairs = {"used the folder hw4/, since that is where the makefile is"},
      .build = {.ok = true, .log = "g++ -o Maze main.cpp maze.cpp\n", .key = "build-key"},
      .cases = {{"basics", "handout", false, run_on(handout, right_answer), "key-1"},
                {"turning", "right", false, run_on(handout, right_answer), "key-2"},
                {"turning", "left", false, run_on(handout, swapped_answer), "key-3"},
                {"turning", "left-again", false, run_on(handout, swapped_answer), "key-4"},
                {"turning", "at the edge", false, crash(), "key-5"},
                {"unseen", "random-1", true, run_on(handout, right_answer), "key-6"},
                {"unseen", "random-2", true, run_on("URX\nX*X\nXXX\n", "(-1, 1)\n(0, 1)\n(1, 1)\n"), "key-7"},
                {"unseen", "random-3", true, run_on(handout, right_answer), "key-8"}},
      .requirements =
          {{.check = Check::makefile, .status = Status::pass, .points = 10, .key = "key-9"},
           {.check = Check::linear_time,
            .status = Status::inconclusive,
            .message = "the timings were noisy",
            .growth = {growth_of("open-field", 1.0), growth_of("long-path", 1.4)},
            .points = 10},
           {.check = Check::no_plain_arrays,
            .status = Status::fail,
            .message = "1 plain array",
            .findings = {{"maze.cpp", 12, "`seen` is a plain array; use std::vector or std::array"}},
            .points = 10},
           {.check = Check::prefer_stl,
            .status = Status::fail,
            .message = "1 loop could be simpler",
            .findings = {{"maze.cpp", 40, "this loop over indices could be a range-based for"}}},
           {.check = Check::memory_safe, .message = "it needs the source", .left_out = true, .points = 10}},
      .explanation = {.counterexample = Counterexample{run_on("XXX\nX*X\nSLX\n", "(3, 1)\n(2, 1)\n(2, 2)\n"),
                                                       "printf 'XXX\\nX*X\\nSLX\\n' | ./Maze"},
                      .diagnoses = {{"left-right-swapped",
                                     "your answers would be right with L and R swapped"}},
                      .crash_site = Finding{"maze.cpp", 31, "an index past the end of a vector"},
                      .key = "key-10"},
      .provenance = {"0123456789abcdef", "fedcba9876543210", "g++ 12.2.0", "1.0.0", "mazegrade check hw4",
                     "hw4"},
  });
}

Result arrays_only() {
  Result result = mixed_result();
  result.explanation = {};
  for (CaseResult& one : result.cases) one.run = run_on(handout, right_answer);
  return tallied(result);
}

Result slow_result() {
  Result result = large_result(10, 0);
  JudgedRun& run = result.cases[3].run = run_on(winding_maze(turns(), 200, 200), "");
  run.verdict = Verdict::memory_limit;
  run.fault = Fault::none;
  run.message = "the program used more than 256 MiB";
  result.requirements = {
      {.check = Check::linear_time,
       .status = Status::fail,
       .message = "on mazes with one very long path, time grows like n^2.0 or worse: 2048 cells took 30 ms, "
                  "8192 cells were stopped after 1.6 s",
       .findings = {{.message = "look for something large that is searched or copied at each step, such as "
                                "the path or the maze, or for a path that grows by inserting at its front"}},
       .growth = {growth_of("short-entries", 1), {"long-path", {{2048, 0.03}, {8192, 1.6, true}}, 2}},
       .points = 10}};
  result.explanation.hotspots = {
      {.finding = {"maze.cpp", 52,
                   "91% of the time sampled on a maze of 1024 x 8 went to this line, in shortestPath"}}};
  return tallied(result);
}

Result two_mistakes() {
  const auto misprinted = [](std::string_view maze, std::string_view output) {
    JudgedRun run = run_on(maze, output);
    run.slip = Slip::spacing;
    return run;
  };
  const JudgedRun slip = misprinted(handout, replace_all(right_answer, " ", ""));
  const JudgedRun wrong = run_on("XXX\nXXX\nX*X\nXSX\nXSX\n", "");
  JudgedRun passing = run_on("XXX\nXXX\nX*X\nXSX\nX*X\n", "");
  passing.verdict = Verdict::pass;
  passing.fault = Fault::none;
  Result result{.title = "Bo",
                .score = 30,
                .max_score = 50,
                .build = {.ok = true},
                .groups = {{.name = "basics", .total = 2, .score = 20, .max_score = 20, .forgiven = 2},
                           {.name = "shapes", .total = 2, .score = 10, .max_score = 20, .forgiven = 1}},
                .cases = {{"basics", "one", false, slip, "", true},
                          {"basics", "two", false, slip, "", true},
                          {"shapes", "square", false, slip, "", true},
                          {"shapes", "tall", false, wrong}},
                .requirements = {{.check = Check::output_format,
                                  .status = Status::fail,
                                  .message = "a space is missing after each comma",
                                  .points = 10}},
                .explanation = {.counterexample = Counterexample{wrong},
                                .diagnoses = {{"fails-only-when-tall",
                                               "it fails only when the maze is taller than wide: 31 of 40 "
                                               "such mazes failed, and none of 80 others",
                                               true},
                                              {"left-right-swapped",
                                               "left and right seem to be swapped: a walker heading south "
                                               "has east, the right of the page, on its left"}},
                                .contrast = Contrast{"the S at (4, 1) is a goal", passing, wrong}}};
  set_commands(result, "./check");
  return result;
}

Result failed_build() {
  Result result = untried(Verdict::skipped, "the build failed");
  for (int line = 1; line <= 40; ++line)
    result.build.log += formatted("maze.cpp:{}:5: warning: unused variable\n", line);
  result.build.log +=
      "maze.cpp:44:10: fatal error: Queue.hpp: No such file or directory\nmake: *** [maze.o] Error 1\n";
  result.build.hints = {{"maze.cpp", 44, "it includes Queue.hpp, but the file is named queue.hpp"}};
  return result;
}

Result broken_grader() {
  Result result = untried(Verdict::grader_error, "the grader failed");
  result.grader_error = "cannot write the scratch folder: No space left on device";
  return result;
}

Result result_saying(const std::string& text) {
  Result result = mixed_result();
  const Finding finding{text, 1, text};
  const auto fill = [&](JudgedRun& run) { run.message = run.output = run.errors = text; };
  result.title = result.build.log = result.repairs.front() = result.provenance.command = text;
  result.build.hints = {finding};
  for (CaseResult& one : result.cases) {
    if (one.run.verdict != Verdict::pass) fill(one.run);
  }
  for (RequirementResult& requirement : result.requirements) {
    requirement.message = text;
    requirement.findings = {finding};
  }
  result.explanation.crash_site = finding;
  result.explanation.diagnoses.front().message = text;
  result.explanation.contrast = Contrast{text, {.maze = text}, {.maze = text}};
  result.explanation.hotspots = {{.finding = finding}};
  result.adjustments = {text};
  fill(result.explanation.counterexample->run);
  return result;
}

Result large_result(int cases, int fail_every) {
  const Maze maze = winding_maze(turns(), 30, 30);
  Path path = shortest_path(maze);
  const JudgedRun right = run_on(maze, to_text(path));
  path.erase(path.begin() + std::ssize(path) / 2);
  const JudgedRun wrong = run_on(maze, to_text(path));
  Result result{.title = "large", .build = {.ok = true}, .provenance = {.command = "mazegrade check"}};
  for (int index = 0; index < cases; ++index) {
    result.cases.push_back({formatted("group-{}", index / 100), formatted("case-{}", index), false,
                            fail_every > 0 && index % fail_every == 0 ? wrong : right, std::string(32, 'k')});
  }
  return tallied(std::move(result));
}

}  // namespace mazegrade::testing
