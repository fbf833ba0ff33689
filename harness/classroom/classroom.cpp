#include "classroom/classroom.hpp"

#include <algorithm>

#include "batch/shards.hpp"
#include "batch/slurm.hpp"
#include "classroom/grading.hpp"
#include "compile/cache.hpp"
#include "course/starter.hpp"
#include "similarity/solutions.hpp"
#include "standing/attempt_choice.hpp"
#include "standing/attempt_lists.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

Roll open_class(const ClassRequest& request, const Suite& suite) {
  if (request.out.empty() || request.submissions.empty())
    throw InputError("SUBMISSIONS and --out cannot be empty");
  const fs::path submissions = fs::weakly_canonical(fs::absolute(request.submissions));
  const fs::path out = fs::weakly_canonical(fs::absolute(request.out));
  if (submissions == out || is_within(submissions, out / "sources")) {
    throw InputError(formatted("the results would be written over {}\nhelp: name another folder with --out",
                               request.submissions));
  }
  std::vector<fs::path> ignored = suite.secrets;
  std::vector<std::string> named = request.teacher_options.adjust;
  named.insert(named.end(), {request.out, request.teacher_options.gradebook});
  named.insert(named.end(), request.compare.begin(), request.compare.end());
  for (const std::string& ours : named) {
    if (!ours.empty()) ignored.push_back(fs::weakly_canonical(fs::absolute(ours)));
  }
  if (request.fresh) distrust_cache();
  Roll roll = roll_of(open_download(request.submissions, ignored, suite.provided), suite);
  roll.origins = origins_of(roll.download, submissions, out);
  roll.handed_out = handed_out_code(suite);
  roll.only = {request.only.begin(), request.only.end()};
  if (roll.deadline) list_attempts(roll, request.jobs);
  return roll;
}

// One student graded out of a new total would leave all the others with no grade.
void require_same_total(const Roll& roll, const ResultsFolder& folder) {
  const PublishedClass published = folder.state().published();
  const std::string total = number_text(roll.max_score);
  const auto is_same = [&](const auto& one) { return one.second.max_score == total; };
  const auto is_chosen = [&](const std::string& id) { return roll.is_chosen(id); };
  if (std::ranges::all_of(roll.kept, is_chosen) || published.empty() ||
      std::ranges::any_of(published, is_same))
    return;
  throw InputError(
      formatted("the suite is now out of {}, and --only would leave the others graded out of {}\n"
                "help: leave out --only, so that everyone is graded by one suite",
                total, published.begin()->second.max_score));
}

void complete_class(Roll& roll, const ClassRequest& request, const Suite& suite,
                    const ResultsFolder& folder) {
  add_kept_students(roll, request.removals, suite.provided, folder);
  require_same_total(roll, folder);
  check_replacements(roll.download, folder);
}

// A --suite that was merely forgotten would regrade the class by the built-in suite.
void remember_suite(const ClassRequest& request, const Suite& suite, const ResultsFolder& folder) {
  const std::string before = folder.state().suite_name();
  if (!request.names_suite && !before.empty() && before != suite.name) {
    throw InputError(
        formatted("{}: was graded with --suite {}, and this command names no suite\n"
                  "help: add that again, or --suite {} to change to the built-in suite",
                  request.out, shell_word(before), suite.name));
  }
  folder.state().save_suite_name(suite.name);
}

// What a host needs before it may grade anyone.
struct GradingHost {
  GradingHost(const ClassRequest& request, const Suite& suite)
      : containment(contain_for(suite, {request.out, request.submissions}, request.no_sandbox)),
        grader(suite, containment) {
    grader.require_tools();
  }

  Containment containment;
  Grader grader;
};

std::string account_of(const GradingCounts& counts, const ClassRequest& request, const Suite& suite) {
  return printable(formatted("{} graded now, {} unchanged, by the {}suite {}{}.\n",
                             count_of(counts.graded, "submission"), counts.unchanged,
                             suite.is_built_in ? "built-in " : "", suite.name,
                             request.no_sandbox ? " and with no sandbox" : ""));
}

}  // namespace

ClassOutcome grade_class(const ClassRequest& request, const Suite& suite) {
  watch_for_interrupts();
  Roll roll = open_class(request, suite);
  const ResultsFolder folder(request.out);
  complete_class(roll, request, suite, folder);
  const GradingHost host(request, suite);
  roll.suite_hash = host.grader.suite_hash();
  remember_suite(request, suite, folder);
  const TeacherInputs inputs = take_teacher_inputs(request.teacher_options, roll, folder);
  const std::string others = keep_compared(request.compare, request.submissions, folder);
  folder.state().remove_finished_shards();
  const GradingCounts counts = grade_students(roll, {}, suite, host.grader, folder, request.jobs,
                                              request.fresh || !request.only.empty());
  choose_attempts(roll, inputs, folder, request.jobs);
  ClassOutcome outcome = publish(roll, inputs, folder, request.jobs);
  outcome.account.insert(0, account_of(counts, request, suite) + others);
  return outcome;
}

ClassOutcome grade_shard(const ClassRequest& request, const Suite& suite, Shard shard) {
  if (request.teacher_options != TeacherOptions() || request.removals != Removals() ||
      !request.compare.empty()) {
    throw InputError(
        "a shard applies no adjustments, fills no gradebook, and compares and removes nobody\n"
        "help: give those options to mazegrade merge");
  }
  watch_for_interrupts();
  Roll roll = open_class(request, suite);
  const ResultsFolder folder(request.out, shard.index);
  folder.state().remove_finished_shard(shard);
  Roll as_given = roll;
  complete_class(roll, request, suite, folder);
  const GradingHost host(request, suite);
  roll.suite_hash = as_given.suite_hash = host.grader.suite_hash();
  remember_suite(request, suite, folder);
  const GradingCounts counts =
      grade_students(roll, shard, suite, host.grader, folder, request.jobs, request.fresh);
  for (const Student& student : as_given.download.students)
    as_given.work_keys[student.id] = student.load ? roll.work_keys.at(student.id) : "";
  for (auto& [id, attempts] : as_given.attempts) {
    for (KeptAttempt& attempt : attempts) as_given.work_keys[attempt.key] = roll.work_keys.at(attempt.key);
  }
  record_finished_shard(shard, as_given, folder);
  return {printable(formatted("Shard {}/{}: {}{}When all have finished, mazegrade merge joins them.\n",
                              shard.index, shard.count, account_of(counts, request, suite),
                              indented(join(folder.warnings(), "\n"), ""))),
          counts.errors > 0};
}

ClassOutcome submit_class(const ClassRequest& request, const Suite& suite, int tasks,
                          const std::vector<std::string>& sbatch_options) {
  if (tasks > max_shards) throw InputError(formatted("--slurm takes at most {} tasks", max_shards));
  const std::string jobs = std::to_string(request.jobs);
  SlurmPlan plan{.tasks = tasks,
                 .cpus_per_task = request.jobs,
                 .sbatch_options = sbatch_options,
                 .grade_arguments = {"grade", request.submissions, "--suite", suite.name, "--out",
                                     request.out, "--jobs", jobs},
                 .merge_arguments = {"merge", "--out", request.out, "--jobs", jobs}};
  if (request.no_sandbox) plan.grade_arguments.emplace_back("--no-sandbox");
  if (request.fresh) plan.grade_arguments.emplace_back("--fresh");
  if (request.removals.prune) plan.merge_arguments.emplace_back("--prune");
  if (request.teacher_options.on_time) plan.merge_arguments.emplace_back("--on-time");
  if (request.teacher_options.release_hidden) plan.merge_arguments.emplace_back("--release-hidden");
  for (const std::string& id : request.removals.ids) plan.merge_arguments.push_back("--remove=" + id);
  Roll roll = open_class(request, suite);
  std::string account;
  {
    // The lock must be free again before the first task starts.
    const ResultsFolder folder(request.out);
    complete_class(roll, request, suite, folder);
    remember_suite(request, suite, folder);
    const TeacherInputs inputs = take_teacher_inputs(request.teacher_options, roll, folder);
    account += keep_compared(request.compare, request.submissions, folder);
    for (const auto& warnings : {folder.warnings(), inputs.warnings, inputs.adjustment_warnings})
      account += indented(join(warnings, "\n"), "");
    folder.state().remove_finished_shards();
    plan.logs = folder.logs();
    remove_tree(plan.logs / "merge.log");
  }
  return {account + submit_to_slurm(plan)};
}

ClassOutcome merge_class(const ClassRequest& request, const std::vector<std::string>& shard_folders) {
  if (shard_folders.empty() && !ResultsFolder::exists(request.out)) {
    throw InputError(formatted(
        "{}: is not a folder of results\nhelp: give the shards' --out, or name their folders", request.out));
  }
  watch_for_interrupts();
  const ResultsFolder folder(request.out);
  Roll roll = gather_shards(shard_folders, folder);
  const Files none_provided;
  add_kept_students(roll, request.removals, none_provided, folder);
  folder.state().save_suite_name(roll.suite);
  const TeacherInputs inputs = take_teacher_inputs(request.teacher_options, roll, folder);
  const std::string others = keep_compared(request.compare, request.submissions, folder);
  choose_attempts(roll, inputs, folder, request.jobs);
  ClassOutcome outcome = publish(roll, inputs, folder, request.jobs);
  outcome.account.insert(0, others);
  return outcome;
}

}  // namespace mazegrade
