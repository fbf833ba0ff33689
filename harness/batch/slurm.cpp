#include "batch/slurm.hpp"

#include <cstdio>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using Words = std::vector<std::string>;

std::string shell_line(std::string program, const Words& arguments) {
  for (const std::string& word : arguments) program += ' ' + shell_word(word);
  return program;
}

// Gives the job's id. The teacher's options come later than ours, and so overrule them.
std::string submit(const SlurmPlan& plan, Words options, std::string_view log, const std::string& command,
                   std::string_view help) {
  options.push_back(
      formatted("--output={}/{}", replace_all(fs::absolute(plan.logs).native(), "%", "%%"), log));
  options.push_back(formatted("--cpus-per-task={}", plan.cpus_per_task));
  options.insert(options.end(), plan.sbatch_options.begin(), plan.sbatch_options.end());
  options.push_back(formatted("--wrap=cd {} && exec {}", shell_word(fs::current_path().native()), command));
  std::FILE* sbatch = popen(shell_line("sbatch --parsable", options).c_str(), "re");
  checked(sbatch == nullptr ? -1 : 0, "start sbatch");
  const std::string answer = read_descriptor(fileno(sbatch), "sbatch's answer", MiB);
  if (pclose(sbatch) != 0) throw HostError(formatted("sbatch did not take the job\nhelp: {}", help));
  return std::string(trim(answer.substr(0, answer.find(';'))));
}

}  // namespace

std::string submit_to_slurm(const SlurmPlan& plan) {
  fs::create_directories(plan.logs);
  const std::string program = shell_word(fs::read_symlink("/proc/self/exe").native());
  const std::string merge = shell_line("mazegrade", plan.merge_arguments);
  const std::string array_job = submit(
      plan, {"--job-name=mazegrade", formatted("--array=1-{}", plan.tasks)}, "shard-%a.log",
      formatted("{} --shard \"$SLURM_ARRAY_TASK_ID/{}\"", shell_line(program, plan.grade_arguments),
                plan.tasks),
      "run this on a node of the cluster; give a partition or an account as --sbatch=--partition=NAME");
  // After any ending, so that a task that died is named and the merge does not wait for ever.
  const std::string merge_job =
      submit(plan, {"--job-name=mazegrade-merge", "--dependency=afterany:" + array_job}, "merge.log",
             shell_line(program, plan.merge_arguments),
             formatted("when job {} has ended, run {}", array_job, merge));
  return printable(
      formatted("Submitted job {}, an array of {}, and job {}, which merges them.\n"
                "The outcome will be in {}. If it names a missing shard, run this command again.\n",
                array_job, count_of(plan.tasks, "shard"), merge_job, (plan.logs / "merge.log").native()));
}

}  // namespace mazegrade
