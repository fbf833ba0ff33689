// The options that several commands take, worded once.
#pragma once

#include "cli/command.hpp"
#include "report/reports.hpp"
#include "suite/description/description.hpp"

namespace mazegrade {

struct SharedOptions {
  std::string suite = default_kind;
  int requested_jobs = 0;
  bool no_sandbox = false;
  std::vector<std::string> reports;

  Option suite_option();
  Option jobs_option();
  Option no_sandbox_option();
  Option report_option(const std::vector<std::string>& format_names);

  int jobs() const;
};

// For the commands that try one submission, or else one program that is already built.
struct SubmissionOptions : SharedOptions {
  std::string submission;
  std::string executable;

  Option submission_option();
  Option executable_option();

  // Throws InputError if both are named.
  void require_one() const;
  std::string folder() const { return submission.empty() ? "." : submission; }

  // The command `name` with these options, for the user to type.
  std::string command_line(std::string_view name) const;
};

// Files that may lie in a student's folder and are no part of the submission.
std::vector<fs::path> foreign_paths(const Suite& suite, const std::vector<ReportRequest>& reports);

}  // namespace mazegrade
