// What a report leads with, how it folds failures, and how long it may be.
#include "report/losses.hpp"

#include <cmath>

#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "maze/random.hpp"
#include "report/formats.hpp"
#include "report/reports.hpp"
#include "report/student_view.hpp"
#include "report/wording.hpp"
#include "results.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

std::string losses_in(const Result& result) {
  std::vector<std::string> losses;
  for (const Loss& loss : losses_of(result))
    losses.push_back(formatted("{} {} {}", loss.id, number_text(loss.points), loss.cases.size()));
  return join(losses, ", ");
}

std::string first_screen_of(const Result& result) {
  return clip(render_report(result, "text", {}), 24, 100'000);
}

// Any mixture of failures, with texts of many lines wherever there can be one.
Result any_result(Random& random, const std::vector<JudgedRun>& runs) {
  std::string lines;
  for (int line = random.between(1, 60); line > 0; --line) lines += "a line\n";
  Result result = random.one_in(2)   ? result_saying(lines)
                  : random.one_in(2) ? two_mistakes()
                                     : large_result(1, 0);
  result.repairs.resize(random.below(30), lines);
  result.adjustments.resize(random.below(10), lines);
  result.cases.clear();
  for (int group = random.between(1, 30); group > 0; --group) {
    for (int index = random.between(1, 4); index > 0; --index) {
      JudgedRun run = runs.at(random.below(runs.size()));
      run.verdict = static_cast<Verdict>(random.below(7));
      run.output = run.errors = lines;
      if (!has_failed(run)) run = {.verdict = Verdict::pass};
      result.cases.push_back({formatted("group-{}", group), std::to_string(index), group % 3 == 0, run});
    }
  }
  result.requirements.clear();
  for (std::size_t check = 0; check < names<Check>.size(); ++check) {
    result.requirements.push_back({.check = static_cast<Check>(check),
                                   .status = static_cast<Status>(random.below(4)),
                                   .message = lines,
                                   .findings = std::vector<Finding>(random.below(20), {"a.cpp", 1, lines}),
                                   .points = static_cast<double>(random.below(4)) * 50});
  }
  return tallied(result);
}

}  // namespace

TEST_CASE("failures with one cause are one loss, and the costliest leads") {
  Result result = mixed_result();
  CHECK(losses_in(result) == "wrong-answer 21.67 4, no-plain-arrays 10 0");
  result.explanation.diagnoses.clear();
  CHECK(losses_in(result) == "wrong-answer 16.67 3, no-plain-arrays 10 0, crash 5 1");
  CHECK(losses_of(result).back().crash_site.has_value());
  CHECK(losses_in(two_mistakes()) == "wrong-answer 10 1, output-format 10 3");
  CHECK(losses_in(failed_build()) == "build 100 0");
  CHECK(losses_in(large_result(3, 0)).empty());
}

TEST_CASE("a limit that a slow program meets is put down to its slowness, but not a loop that never ends") {
  Result result = slow_result();
  CHECK(losses_in(result) == "linear-time 12 1");
  CHECK_SAYS(first_screen_of(result), "where the time goes: maze.cpp:52: 91%");
  CHECK_SAYS(first_screen_of(result), "time grows like n^2.0");
  CHECK_OMITS(render_report(result, "text", {}), "a shortest path");
  result.explanation.counterexample = Counterexample{{.verdict = Verdict::time_limit, .maze = "?\n"}};
  CHECK(losses_in(result) == "linear-time 10 0, time-limit 2 1");
}

TEST_CASE("the points of parts that were not run go to the failures that kept them from it") {
  Result result = mixed_result();
  result.explanation = {};
  result.cases[0].run = {.verdict = Verdict::output_limit};
  for (CaseResult& one : result.cases) {
    if (one.hidden) one.run = {};
  }
  result.requirements[0].status = Status::skipped;
  CHECK(losses_in(tallied(result)) ==
        "output-limit 50 1, wrong-answer 10 2, no-plain-arrays 10 0, crash 5 1");
}

TEST_CASE("the mistake, the maze and the command are on a file's first screen") {
  for (const char* part : {"L and R swapped", "[L>]", "again: printf"})
    CHECK_SAYS(first_screen_of(mixed_result()), part);
  for (const char* part : {"taller than wide", "left and right", "a shortest path", "again: printf"})
    CHECK_SAYS(first_screen_of(two_mistakes()), part);
  for (const char* part : {"Look at this first", "maze.cpp:12: `seen`", "again: mazegrade check hw4"})
    CHECK_SAYS(first_screen_of(arrays_only()), part);
}

TEST_CASE("a case that alone was asked for is drawn, before any smaller maze") {
  Result result = mixed_result();
  result.cases = {result.cases[2]};
  const std::string text = render_report(tallied(result), "text", {});
  CHECK(text.find("[L<]") < text.find("[L>]"));
  CHECK_SAYS(text, "[L>]");
}

TEST_CASE("any report has at most 80 lines, tells of every loss, and accounts for every point") {
  const Maze maze = winding_maze(turns(), 30, 1200);
  Path path = shortest_path(maze);
  path.resize(path.size() - 40);
  const std::vector<JudgedRun> runs{run_on(maze, to_text(path)), run_on(handout, "(1, -1)\n")};
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    Result result = any_result(random, runs);
    if (round % 10 == 9) result.build = failed_build().build;
    CAPTURE(round);
    double lost = 0;
    const std::vector<Loss> losses = losses_of(result);
    for (const Loss& loss : losses) lost += loss.points;
    if (result.build.ok) CHECK(std::abs(result.max_score - result.score - lost) < 1e-4);
    CHECK(losses_in(student_view(result)) == losses_in(result));

    const ReportOptions options{.staff = round % 2 == 0};
    for (const std::string& text : {text_report(result, options), terminal_report(result, options).plain()}) {
      INFO(text);
      CHECK(lines_of(text).size() <= 80);
      CHECK(lines_of(text).back().starts_with("Score: "));
      CHECK(text.starts_with(staff_notice) == options.staff);
      const auto is_headline = [](std::string_view line) {
        return line.starts_with("FAIL") && contains(line, " lost: ");
      };
      CHECK(std::ranges::count_if(lines_of(text), is_headline) == std::ssize(losses));
    }
  }
}

TEST_CASE("with --verbose, the text report has every case") {
  const Result result = large_result(100, 10);
  const std::string text = render_report(result, "text", {.verbose = true});
  for (const CaseResult& one : result.cases)
    CHECK_SAYS(text, formatted("\n{}  {} ", has_failed(one.run) ? "FAIL" : "pass", full_name(one)));
}

TEST_CASE("a traceback that is cut short keeps its end") {
  JudgedRun run{.verdict = Verdict::crash};
  run.errors = "Traceback (most recent call last):\n1\n2\n3\n4\n5\nKeyError: 7\n";
  const std::string text = evidence_text(run, "", Length::shortened);
  CHECK_SAYS(text, "[2 lines left out]");
  CHECK_SAYS(text, "KeyError: 7");
}

}  // namespace mazegrade::testing
