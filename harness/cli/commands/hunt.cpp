#include "audit/hunt.hpp"

#include <unistd.h>

#include <cstdio>
#include <limits>
#include <memory>
#include <random>

#include "audit/reports.hpp"
#include "cli/shared_options.hpp"
#include "grade/grader.hpp"
#include "report/wording.hpp"
#include "suite/read_suite.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr int usual_side = 12;
constexpr int largest_side = 1000;
constexpr Seconds usual_time = 10;

struct HuntOptions : SubmissionOptions {
  std::optional<std::uint64_t> seed;
  int count = 0;
  double seconds = 0;
  int side = usual_side;
};

std::string repeating_command(const HuntOptions& options, std::uint64_t seed, std::uint64_t count) {
  const std::string size = options.side == usual_side ? "" : formatted(" --size {}", options.side);
  return printable(formatted("{}{} --seed {} --count {}", options.command_line("hunt"), size, seed, count));
}

void show_progress(std::string_view line) {
  if (isatty(STDERR_FILENO) != 0) std::fputs(formatted("\r{:<30}\r", line).c_str(), stderr);
}

ExitStatus run_hunt(const HuntOptions& options) {
  options.require_one();
  if (options.side > largest_side) throw InputError(formatted("--size takes at most {}", largest_side));
  const std::vector<ReportRequest> reports = read_report_requests(options.reports, checklist_format_names());
  const Suite suite = read_suite(options.suite);
  const Containment containment = contain_for(suite, {}, options.no_sandbox);
  Submission submission;
  if (options.executable.empty()) submission = take_in(options.folder(), foreign_paths(suite, reports));
  const auto grade = [&](const Suite& batch) {
    const Grader grader(batch, containment);
    return options.executable.empty() ? grader.grade(submission, options.jobs())
                                      : grader.grade_executable(options.executable, options.jobs());
  };
  const Seconds default_time = options.count > 0 ? std::numeric_limits<Seconds>::infinity() : usual_time;
  const HuntPlan plan{
      .seed = options.seed.value_or(std::random_device()() % 1'000'000),
      .side = options.side,
      .most_mazes = options.count > 0 ? options.count : std::numeric_limits<std::uint64_t>::max(),
      .most_time = options.seconds > 0 ? options.seconds : default_time,
      .grade = grade,
      .show_progress = [](std::uint64_t tried) { show_progress(formatted("{} mazes passed", tried)); }};
  HuntResult outcome = hunt(suite, plan);
  set_commands(outcome.result, options.command_line("check"));
  show_progress("");

  const Checklist report =
      hunt_report(outcome, plan.seed, repeating_command(options, plan.seed, outcome.tried));
  write_reports(report, reports);
  return report.has_passed() ? ExitStatus::passed : ExitStatus::fell_short;
}

Command describe() {
  const auto options = std::make_shared<HuntOptions>();
  return {.name = "hunt",
          .summary = "Search fresh mazes for a failure, and shrink it",
          .options = {options->submission_option(),
                      options->executable_option(),
                      options->suite_option(),
                      {"--time", "SECONDS", "Stop after this long (default: 10, unless there is a count)",
                       &options->seconds},
                      {"--count", "N", "Stop after this many mazes", &options->count},
                      {"--seed", "N", "Repeat an earlier hunt (default: a new seed)", &options->seed},
                      {"--size", "N", "The most rows and columns in a maze (default: 12)", &options->side},
                      options->report_option(checklist_format_names()),
                      options->jobs_option(),
                      options->no_sandbox_option()},
          .examples =
              "mazegrade hunt\n"
              "mazegrade hunt --time 60 --size 200\n"
              "mazegrade hunt --exe ./Maze --suite walls --count 500 --seed 7",
          .run = [options] { return run_hunt(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
