#include <memory>

#include "cli/class_options.hpp"
#include "cli/shared_options.hpp"
#include "suite/read_suite.hpp"
#include "support/error.hpp"

namespace mazegrade {
namespace {

struct GradeOptions : SharedOptions {
  ClassRequest request;
  std::string shard;
  int slurm_tasks = 0;
  std::vector<std::string> sbatch;
};

ExitStatus grade(const GradeOptions& options) {
  const bool uses_slurm = options.slurm_tasks > 0;
  if (uses_slurm && !options.shard.empty())
    throw InputError("--slurm makes the shards itself\nhelp: leave out --shard");
  if (!uses_slurm && !options.sbatch.empty())
    throw InputError("--sbatch is for a run on Slurm\nhelp: add --slurm N");
  if (!options.request.only.empty() && (uses_slurm || !options.shard.empty()))
    throw InputError("--only is for a run on one machine\nhelp: leave out --shard and --slurm");
  ClassRequest request = options.request;
  request.jobs = uses_slurm && options.requested_jobs == 0 ? 1 : options.jobs();
  request.no_sandbox = options.no_sandbox;
  request.names_suite = !options.suite.empty();
  const Suite suite = read_suite(request.names_suite ? options.suite : SharedOptions().suite);
  if (uses_slurm) return conclude(submit_class(request, suite, options.slurm_tasks, options.sbatch));
  if (!options.shard.empty()) return conclude(grade_shard(request, suite, read_shard(options.shard)));
  return conclude(grade_class(request, suite));
}

Command describe() {
  const auto options = std::make_shared<GradeOptions>();
  options->suite.clear();  // So that leaving it out can be told from naming the default.
  ClassRequest& request = options->request;
  return {.name = "grade",
          .summary = "Grade a class: a folder of submissions, or an LMS's download",
          .options = with_class_options(
              {{"SUBMISSIONS", "", "A folder with one entry a student, or the download as it came",
                &request.submissions, true},
               {"--out", "DIR", "The folder for the results; a second run does only what has changed",
                &request.out, true},
               options->suite_option(),
               options->jobs_option(),
               options->no_sandbox_option(),
               {"--only", "ID", "Grade this student again, and leave the others as they are; may be repeated",
                &request.only},
               {"--fresh", "", "Use no stored result and nothing from the cache", &request.fresh},
               {"--shard", "I/N", "Grade only part I of N, counted from 1, for mazegrade merge to join",
                &options->shard},
               {"--slurm", "N", "Submit N shards and their merge to Slurm, each with --jobs CPUs (default 1)",
                &options->slurm_tasks},
               {"--sbatch", "OPTION", "Passed to sbatch, as in --sbatch=--time=30; may be repeated",
                &options->sbatch}},
              request),
          .examples =
              "mazegrade grade submissions.zip --suite course/suite.yaml --out results\n"
              "mazegrade grade submissions.zip --suite walls --out results --gradebook export.csv "
              "--adjust late.csv\n"
              "mazegrade grade submissions.zip --out results --only 40001 --fresh\n"
              "mazegrade grade submissions.zip --out results --slurm 8\n\n"
              "To correct a student's file, put your version in DIR/replacements/ID/ and grade again.",
          .run = [options] { return grade(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
