#include "cli/shared_options.hpp"

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace mazegrade {

Option SharedOptions::suite_option() {
  return {"--suite", "NAME|FILE", formatted("A YAML file, or a built-in suite (default: {})", default_kind),
          &suite};
}

Option SharedOptions::jobs_option() {
  return {"--jobs", "N", "How many programs run at once (default: the CPUs at hand)", &requested_jobs};
}

Option SharedOptions::no_sandbox_option() {
  return {"--no-sandbox", "", "Run with no containment; only for code that you trust", &no_sandbox};
}

Option SharedOptions::report_option(const std::vector<std::string>& format_names) {
  return {"--report", "FORMAT[=FILE]", "One of: " + join(format_names, ", "), &reports};
}

int SharedOptions::jobs() const { return requested_jobs > 0 ? requested_jobs : usable_cpus(); }

Option SubmissionOptions::submission_option() {
  return {"SUBMISSION", "", "A folder (default: this one) or an archive", &submission};
}

Option SubmissionOptions::executable_option() {
  return {"--exe", "PROGRAM", "Take a program that is already built", &executable};
}

void SubmissionOptions::require_one() const {
  if (submission.empty() || executable.empty()) return;
  throw InputError("there is both a submission and --exe\nhelp: name one of them");
}

std::string SubmissionOptions::command_line(std::string_view name) const {
  std::string command = (program_word() + ' ').append(name);
  if (!submission.empty()) command += ' ' + shell_word(submission);
  if (!executable.empty()) command += " --exe " + shell_word(executable);
  if (suite != SharedOptions().suite) command += " --suite " + shell_word(suite);
  return no_sandbox ? command + " --no-sandbox" : command;
}

std::vector<fs::path> foreign_paths(const Suite& suite, const std::vector<ReportRequest>& reports) {
  std::vector<fs::path> paths = suite.secrets;
  paths.push_back(fs::read_symlink("/proc/self/exe"));
  for (const ReportRequest& report : reports) {
    if (!report.file.empty()) paths.push_back(report.file);
  }
  return paths;
}

}  // namespace mazegrade
