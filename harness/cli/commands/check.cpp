#include <cmath>
#include <cstdio>
#include <memory>

#include "cli/maze_options.hpp"
#include "cli/shared_options.hpp"
#include "deadline/gradescope_dates.hpp"
#include "grade/grader.hpp"
#include "grade/selection.hpp"
#include "intake/download.hpp"
#include "model/score.hpp"
#include "report/reports.hpp"
#include "report/student_view.hpp"
#include "report/wording.hpp"
#include "suite/read_suite.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

struct CheckOptions : SubmissionOptions {
  std::vector<std::string> cases;
  std::string maze;
  std::string accept;
  std::string like;
  ReportOptions report_options;
  bool require_tools = false;
  bool release_hidden = false;
  std::string min_score;
};

// In points, or with a percent sign as a share of the total.
double least_score(std::string_view option, double max_score) {
  const bool is_share = option.ends_with('%');
  const double number =
      number_in<double>(trim(option.substr(0, option.size() - (is_share ? 1 : 0)))).value_or(-1);
  if (number >= 0 && std::isfinite(number)) return is_share ? max_score * number / 100 : number;
  throw InputError(
      formatted("--min-score cannot be {}\nhelp: give points, as 80, or a share of the total, as 80%",
                excerpt(option)));
}

ExitStatus status_of(const Result& result, const CheckOptions& options,
                     const std::vector<ReportRequest>& reports) {
  if (options.min_score.empty())
    return passed_everything(result) || always_exits_zero(reports) ? ExitStatus::passed
                                                                   : ExitStatus::fell_short;
  const double least = least_score(options.min_score, result.max_score);
  if (result.score >= least - 1e-6) return ExitStatus::passed;
  std::fflush(stdout);
  std::fputs(formatted("the score {} is below the minimum of {}\n",
                       number_text(shown_score(result.score, least)), number_text(least))
                 .c_str(),
             stderr);
  return ExitStatus::fell_short;
}

// Gradescope puts its file beside the submission's folder, where no student can write.
void apply_deadline(Result& result, const Deadline& deadline, const fs::path& submission) {
  const fs::path metadata =
      fs::weakly_canonical(fs::absolute(submission)).parent_path() / "submission_metadata.json";
  if (fs::exists(metadata)) return apply_gradescope_dates(result, deadline, read_file(metadata));
  result.adjustments.emplace_back(
      "no late penalty was worked out: there is no submission_metadata.json beside the submission");
}

std::string repeating_command(const CheckOptions& options) {
  // A kit names its own script, since a path on a platform's machine is no use to a student.
  const std::string named = environment_value("MAZEGRADE_AGAIN");
  return named.empty() ? options.command_line("check") : named;
}

Suite selected_suite(const CheckOptions& options) {
  if (options.maze.empty() && !(options.accept + options.like).empty())
    throw InputError("--accept and --like are for a maze of your own\nhelp: add --maze FILE");
  Suite suite = read_suite(options.suite);
  if (!options.maze.empty()) {
    Terms terms = options.like.empty() ? usual_terms(suite) : terms_of_case(suite, options.like);
    if (!options.accept.empty() && terms.kind) terms.rules.accept = accept_for(*terms.kind, options.accept);
    select_maze(suite, options.maze, terms);
  }
  select_cases(suite, options.cases);
  return suite;
}

// A whole class never builds as one submission, and the usual hints would mislead its teacher.
void point_out_a_class(BuildResult& failed, const fs::path& submission) try {
  const Download download = open_download(submission);
  if (download.layout == "folder" || download.students.size() < 2) return;
  failed.hints = {
      {.message = formatted("this is a {} download of {} students. `mazegrade grade` grades a class",
                            download.layout, download.students.size())}};
} catch (const InputError&) {
  return;  // It is no class.
}

Result grade(const CheckOptions& options, const Suite& suite, const std::vector<ReportRequest>& reports) {
  try {
    const Containment containment = contain_for(suite, {}, options.no_sandbox);
    const Grader grader(suite, containment);
    if (!options.executable.empty()) return grader.grade_executable(options.executable, options.jobs());
    std::vector<fs::path> foreign = foreign_paths(suite, reports);
    if (!options.maze.empty()) foreign.emplace_back(options.maze);
    const Submission submission = take_in(options.folder(), foreign);
    if (options.require_tools) grader.require_tools();
    Result result = grader.grade(submission, options.jobs());
    if (!result.build.ok) point_out_a_class(result.build, options.folder());
    const fs::path top =
        fs::path(options.folder()) / grader.graded_part(submission, [&] { return result; }).top;
    if (fs::is_directory(top)) result.provenance.folder = printable(top.native());
    if (suite.deadline && result.grader_error.empty() &&
        std::ranges::count(reports, "gradescope", &ReportRequest::format) > 0)
      apply_deadline(result, *suite.deadline, options.folder());
    return result;
  } catch (const HostError& error) {
    return grader_error(suite, error.what());
  }
}

ExitStatus check(const CheckOptions& options) {
  options.require_one();
  const std::vector<ReportRequest> reports = read_report_requests(options.reports);
  if (!options.min_score.empty()) least_score(options.min_score, 0);
  const Suite suite = selected_suite(options);

  Result result = grade(options, suite, reports);
  const fs::path graded = options.executable.empty() ? options.folder() : options.executable;
  result.title = printable(fs::weakly_canonical(graded).filename().native());
  set_commands(result, repeating_command(options));
  if (!options.maze.empty()) result.provenance.command += printable(" --maze " + shell_word(options.maze));
  if (!options.like.empty()) result.provenance.command += printable(" --like " + shell_word(options.like));
  if (!options.accept.empty()) result.provenance.command += " --accept " + options.accept;
  if (options.release_hidden) release_hidden_cases(result);
  write_reports(result, reports, options.report_options);
  if (!result.grader_error.empty()) throw HostError(result.grader_error);
  return status_of(result, options, reports);
}

Command describe() {
  const auto options = std::make_shared<CheckOptions>();
  return {.name = "check",
          .summary = "Build and grade one submission",
          .options = {options->submission_option(),
                      options->executable_option(),
                      {"--case", "GLOB", "Run only the cases whose group/name matches", &options->cases},
                      {"--maze", "FILE", "Run only this maze of your own", &options->maze},
                      {"--accept", "PATHS",
                       "With --maze: as a group's `accept` (default: as the suite allows)", &options->accept},
                      {"--like", "GROUP/NAME",
                       "With --maze: run and judge it as this case, with its arguments", &options->like},
                      options->suite_option(),
                      options->report_option(report_format_names()),
                      {"--staff", "", "Show hidden cases too; not for students' eyes",
                       &options->report_options.staff},
                      {"--release-hidden", "", "Show hidden cases in the student's own reports",
                       &options->release_hidden},
                      {"--min-score", "N[%]", "Exit 0 if the score is at least this, and 1 if not",
                       &options->min_score},
                      {"--verbose", "", "List and draw every case in the text report, past its 80 lines",
                       &options->report_options.verbose},
                      {"--require-tools", "", "Exit 3 if the host cannot check a requirement that has points",
                       &options->require_tools},
                      options->jobs_option(),
                      options->no_sandbox_option()},
          .examples =
              "mazegrade check\n"
              "mazegrade check handin.zip --suite course/suite.yaml --report html=report.html\n"
              "mazegrade check --maze maze.txt\n"
              "mazegrade check --exe ./Maze --case 'handout/*'",
          .run = [options] { return check(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
