#include <algorithm>
#include <memory>

#include "audit/models.hpp"
#include "audit/non_solutions.hpp"
#include "audit/public_part.hpp"
#include "audit/samples.hpp"
#include "cli/shared_options.hpp"
#include "report/colour.hpp"
#include "suite/read_suite.hpp"

namespace mazegrade {
namespace {

struct AuditOptions : SharedOptions {
  std::string submissions;
  bool only_public = false;
};

ExitStatus audit(const AuditOptions& options) {
  Suite suite = read_suite(options.suite);
  // Extra credit would hide what a mistake costs.
  for (Group& group : suite.groups) group.extra_credit = false;
  if (options.only_public) suite = public_part(std::move(suite));
  std::vector<AuditedSample> samples;
  if (!options.submissions.empty()) samples = find_samples(options.submissions);

  const std::vector<AuditedMistake> mistakes = audit_mistakes(suite, options.jobs());
  const std::vector<AuditedNonSolution> non_solutions = audit_non_solutions(suite);
  print_coloured(audit_text(non_solutions).add(audit_text(mistakes)));
  if (!samples.empty()) {
    audit_samples(samples, suite, options.no_sandbox, options.jobs());
    print_coloured(Passages().add("\n").add(audit_text(samples)));
  }
  const bool holds = std::ranges::count(mistakes, "", &AuditedMistake::caught_by) == 0 &&
                     std::ranges::none_of(non_solutions, &AuditedNonSolution::fails_suite) &&
                     std::ranges::count(samples, "", &AuditedSample::surprise) == std::ssize(samples);
  return holds ? ExitStatus::passed : ExitStatus::fell_short;
}

Command describe() {
  const auto options = std::make_shared<AuditOptions>();
  return {.name = "audit",
          .summary = "Say which known mistakes a suite lets through",
          .options = {options->suite_option(),
                      {"--public", "", "Leave out the hidden groups", &options->only_public},
                      {"--submissions", "DIR", "Also grade your own programs, filed as DIR/VERDICT/NAME",
                       &options->submissions},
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
