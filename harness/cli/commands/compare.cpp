#include <memory>

#include "cli/class_options.hpp"
#include "cli/shared_options.hpp"
#include "course/starter.hpp"
#include "intake/submission.hpp"
#include "similarity/similarity.hpp"
#include "suite/read_suite.hpp"

namespace mazegrade {
namespace {

struct CompareOptions : SharedOptions {
  ComparisonRequest request;
  std::string starter;
};

ExitStatus compare(CompareOptions options) {
  ComparisonRequest& request = options.request;
  request.jobs = options.jobs();
  if (!options.suite.empty()) request.course = handed_out_code(read_suite(options.suite));
  if (!options.starter.empty()) request.course.merge(sources_in(take_in(options.starter)));
  return conclude({compare_alone(request)});
}

Command describe() {
  const auto options = std::make_shared<CompareOptions>();
  options->suite.clear();
  ComparisonRequest& request = options->request;
  return {
      .name = "compare",
      .summary = "Rank the pairs of similar submissions as grade does, without grading them",
      .options = {{"SUBMISSIONS", "", "A folder with one entry a student, or the download as it came",
                   &request.submissions, true},
                  {"--out", "DIR", "The folder for the ranking and its pages", &request.out, true},
                  {"--suite", "NAME|FILE", "Ignore this suite's provided and starter code", &options->suite},
                  {"--starter", "FOLDER", "Ignore the code in this folder", &options->starter},
                  compare_option(request.compare),
                  options->jobs_option()},
      .examples =
          "mazegrade compare submissions.zip --suite course/suite.yaml --out pairs\n"
          "mazegrade compare submissions --starter handout --compare last-year --out pairs",
      .run = [options] { return compare(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
