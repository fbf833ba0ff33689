#include <memory>

#include "audit/public_part.hpp"
#include "audit/reports.hpp"
#include "cli/shared_options.hpp"
#include "suite/read_suite.hpp"

namespace mazegrade {
namespace {

struct AuditOptions : SharedOptions {
  std::string submissions;
  bool only_public = false;
};

ExitStatus audit(const AuditOptions& options) {
  const std::vector<ReportRequest> reports = read_report_requests(options.reports, checklist_format_names());
  Suite suite = read_suite(options.suite);
  // Extra credit would hide what a mistake costs.
  for (Group& group : suite.groups) group.extra_credit = false;
  if (options.only_public) suite = public_part(std::move(suite));
  std::vector<AuditedSample> samples;
  if (!options.submissions.empty()) samples = find_samples(options.submissions);

  if (!samples.empty()) audit_samples(samples, suite, options.no_sandbox, options.jobs());
  const Checklist report =
      audit_report(audit_non_solutions(suite), audit_mistakes(suite, options.jobs()), samples);
  write_reports(report, reports);
  return report.has_passed() ? ExitStatus::passed : ExitStatus::fell_short;
}

Command describe() {
  const auto options = std::make_shared<AuditOptions>();
  return {.name = "audit",
          .summary = "Say which known mistakes a suite lets through",
          .options = {options->suite_option(),
                      {"--public", "", "Leave out the hidden groups", &options->only_public},
                      {"--submissions", "DIR", "Also grade your own programs, filed as DIR/VERDICT/NAME",
                       &options->submissions},
                      options->report_option(checklist_format_names()),
                      options->jobs_option(),
                      options->no_sandbox_option()},
          .examples =
              "mazegrade audit --suite course/suite.yaml\n"
              "mazegrade audit --suite walls --public --submissions samples",
          .run = [options] { return audit(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
