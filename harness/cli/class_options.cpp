#include "cli/class_options.hpp"

#include <cstdio>

namespace mazegrade {

std::vector<Option> with_class_options(std::vector<Option> own, ClassRequest& request) {
  TeacherOptions& teacher_options = request.teacher_options;
  own.insert(
      own.end(),
      {{"--adjust", "FILE",
        "A CSV with id, and score, add, percent, due or the like; may be repeated, and is kept",
        &teacher_options.adjust},
       {"--gradebook", "FILE", "Your export from the LMS, to be filled in; kept for later runs",
        &teacher_options.gradebook},
       {"--column", "NAME", "The gradebook's column to fill, if there are several", &teacher_options.column},
       {"--scale", "", "Convert the scores to that column's own total", &teacher_options.scale},
       {"--on-time", "", "With a deadline: work in these submissions that has no time was on time",
        &teacher_options.on_time},
       {"--release-hidden", "", "Show the hidden cases in the students' reports",
        &teacher_options.release_hidden},
       compare_option(request.compare),
       {"--remove", "ID", "Remove a student of an earlier run from the results; may be repeated",
        &request.removals.ids},
       {"--prune", "", "Remove everyone who has no work in these submissions", &request.removals.prune}});
  return own;
}

Option compare_option(std::vector<std::string>& folders) {
  return {"--compare", "FOLDER",
          "Other work to compare the class with, such as last year's; may be repeated; kept for later runs",
          &folders};
}

ExitStatus conclude(const ClassOutcome& outcome) {
  std::fputs(outcome.account.c_str(), stdout);
  return outcome.grader_failed ? ExitStatus::grader_failed : ExitStatus::passed;
}

}  // namespace mazegrade
