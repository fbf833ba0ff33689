#include "cli/class_options.hpp"

#include <cstdio>

namespace mazegrade {

std::vector<Option> with_paperwork_options(std::vector<Option> own, PaperworkOptions& paperwork) {
  own.insert(
      own.end(),
      {{"--adjust", "FILE", "A CSV with id, and any of score, add, percent, comment; kept for later runs",
        &paperwork.adjust},
       {"--gradebook", "FILE", "Your export from the LMS, to be filled in; kept for later runs",
        &paperwork.gradebook},
       {"--column", "NAME", "The gradebook's column to fill, if there are several", &paperwork.column},
       {"--scale", "", "Convert the scores to that column's own total", &paperwork.scale}});
  return own;
}

ExitStatus conclude(const ClassOutcome& outcome) {
  std::fputs(outcome.account.c_str(), stdout);
  return outcome.grader_failed ? ExitStatus::grader_failed : ExitStatus::passed;
}

}  // namespace mazegrade
