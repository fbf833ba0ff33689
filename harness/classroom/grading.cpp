#include "classroom/grading.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "classroom/progress.hpp"
#include "compile/shortcuts/precompiled.hpp"
#include "report/json.hpp"
#include "report/wording.hpp"
#include "standing/summary.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/interrupt.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// One submission to grade: a student's, or with a deadline one of their attempts.
struct Task {
  const Student* student = nullptr;
  const KeptAttempt* attempt = nullptr;
  bool is_due = false;
  bool is_newer_than_replacements = false;

  const std::string& key() const { return attempt != nullptr ? attempt->key : student->id; }
};

using Team = std::vector<Task>;

// What there is to grade for one student.
struct Work {
  Submission submission{};
  std::string own_hash{};
  std::string replacements_hash{};
  std::string error{};  // Why the download could not be read.
  std::string key{};
};

Work load_work(const Task& task, const ResultsFolder& folder) {
  const Student& student = *task.student;
  Work work;
  try {
    work.submission = task.attempt != nullptr ? task.attempt->load() : student.load();
  } catch (const std::exception& error) {
    work.error = printable(error.what());
    return work;
  }
  Submission& submission = work.submission;
  work.own_hash = hash_of_work(submission);
  if (const fs::path repaired = folder.replacements() / student.id; fs::exists(repaired)) {
    replace_files(submission, repaired);
    work.replacements_hash = hash_of_files(read_folder(repaired));
  }
  work.key = hash_of({work.own_hash, work.replacements_hash, join(submission.repairs, "\n")});
  return work;
}

class ClassGrader {
 public:
  ClassGrader(const Suite& suite, const Grader& grader, const ResultsFolder& folder, bool starts_anew)
      : suite_(suite),
        grader_(grader),
        grader_key_(grader.key()),
        folder_(folder),
        store_(suite.deadline ? folder.state().attempt_store() : folder.state()),
        starts_anew_(starts_anew) {}

  bool is_up_to_date(const Task& task, const Work& work) const {
    if (starts_anew_) return false;
    const Summary summary = store_.record(task.key()).summary;
    return summary.error.empty() && summary.work_key == work.key && grader_.is_current(summary.grader_key);
  }

  // Restores what may have been lost since it was graded.
  void keep(const Task& task, Submission submission) const {
    store_.save_submission(task.key(), submission);
    if (task.is_newer_than_replacements && store_.record(task.key()).summary.lacks_replacements)
      submission.replacements.clear();
    keep_sources(task, submission, [&] { return store_.record(task.key()).result().value_or(Result()); });
  }

  // The course's own files are left out, or every student would seem to have copied them.
  void keep_sources(const Task& task, const Submission& submission,
                    const std::function<Result()>& result) const {
    Files files = files_of(grader_.graded_part(submission, result));
    std::erase_if(files, [&](const auto& file) { return suite_.provided.contains(file.first); });
    if (task.attempt != nullptr) return save_attempt_sources(store_, task.key(), files);
    folder_.write_sources(task.student->id, files);
  }

  // `of_team` passes results from one member of a team to the next, so that equal files get equal grades.
  Summary grade(const Task& task, int jobs, std::map<std::string, std::optional<Result>>& of_team) const {
    const Student& student = *task.student;
    Work work = load_work(task, folder_);
    if (!work.error.empty()) return note_error(task, work, work.error);
    store_.save_submission(task.key(), work.submission);
    std::optional<Result>& shared = of_team[work.own_hash];
    if (!shared || !work.replacements_hash.empty()) shared = earlier_result(task);
    Result result = grader_.grade(work.submission, jobs, shared ? &*shared : nullptr);
    const bool lacks_replacements = task.is_newer_than_replacements && result.grader_error.empty() &&
                                    is_as_good_without_replacements(work.submission, jobs, result);
    throw_if_interrupted();
    if (!result.grader_error.empty()) return note_error(task, work, result.grader_error);

    keep_sources(task, work.submission, [&] { return result; });
    result.title = student.name.empty() ? student.id : student.name;
    set_commands(result, folder_.repeat_command(student.id, suite_.name));
    const std::string json = json_report(result);
    Summary summary = summarise(result);
    summary.work_key = work.key;
    summary.grader_key = grader_.key_for(result);
    summary.result_key = hash_of({json});
    summary.basis.submission = work.own_hash;
    summary.basis.replacements = work.replacements_hash;
    summary.lacks_replacements = lacks_replacements;
    store_.save_record(task.key(), {summary, json});
    shared = work.replacements_hash.empty() ? std::optional(std::move(result)) : std::nullopt;
    return summary;
  }

 private:
  // New work may still need a repair, or be spoilt by one. If it has no need, both arguments become its own.
  bool is_as_good_without_replacements(Submission& submission, int jobs, Result& result) const {
    Submission own = submission;
    own.replacements.clear();
    Result own_result = grader_.grade(own, jobs, nullptr);
    if (!own_result.grader_error.empty() || own_result.score < result.score) return false;
    submission = std::move(own);
    result = std::move(own_result);
    return true;
  }

  // An attempt may have been graded before the suite had a deadline.
  std::optional<Result> earlier_result(const Task& task) const {
    if (starts_anew_) return {};
    std::optional<Result> own = store_.record(task.key()).result();
    if (own || task.attempt == nullptr) return own;
    return folder_.state().record(task.student->id).result();
  }

  // Any earlier result stays as it is.
  Summary note_error(const Task& task, const Work& work, const std::string& error) const {
    Record record = store_.record(task.key());
    Summary& summary = record.summary;
    summary.work_key = work.key;
    summary.grader_key = grader_key_;
    summary.error = error;
    store_.save_record(task.key(), record);
    return summary;
  }

  const Suite& suite_;
  const Grader& grader_;
  std::string grader_key_;
  const ResultsFolder& folder_;
  State store_;
  bool starts_anew_;  // No stored result is used.
};

std::vector<Task> tasks_of(const Student& student, const Roll& roll) {
  if (!student.load || !roll.is_chosen(student.id)) return {};
  if (!roll.deadline) return {{&student}};
  std::vector<Task> tasks;
  for (const KeptAttempt& attempt : roll.attempts.at(student.id)) tasks.push_back({&student, &attempt});
  return tasks;
}

void note_sighting(const Work& work, const Roll& roll, History& history) {
  for (const std::string& origin : roll.origins) {
    std::erase_if(history.sightings, [&](const auto& one) { return one.download == origin; });
    history.sightings.push_back({origin, work.own_hash});
  }
}

// Returns whether the replacements, if there are any, were made for this work.
bool note_replacements(const Work& work, const History& before, History& history) {
  if (std::exchange(history.replacements, work.replacements_hash) != work.replacements_hash)
    history.replaced.clear();
  if (work.replacements_hash.empty()) return true;
  if (work.replacements_hash != before.replacements) history.replaced.insert(work.own_hash);
  return history.replaced.contains(work.own_hash);
}

// Reads every submission, one at a time, and gives the shard's teams less the work that is up to date.
std::vector<Team> survey(Roll& roll, Shard shard, const ClassGrader& grader, const ResultsFolder& folder,
                         int jobs, GradingCounts& counts) {
  std::vector<std::vector<Task>> tasks;
  for (const Student& student : roll.download.students) {
    roll.work_keys[student.id];
    for (const Task& task : tasks.emplace_back(tasks_of(student, roll))) roll.work_keys[task.key()];
  }
  const auto members_by_team = teams_in(roll.download, shard);
  for (const auto& members : members_by_team) {
    for (const std::size_t member : members) {
      for (Task& task : tasks[member]) task.is_due = true;
      counts.unchanged += tasks[member].size();
    }
  }
  parallel_for(tasks.size(), jobs, [&](std::size_t index) {
    if (tasks[index].empty()) return;
    const std::string& id = tasks[index].front().student->id;
    const bool is_of_this_shard = tasks[index].front().is_due;
    const History before = folder.state().history(id);
    History history = before;
    for (Task& task : tasks[index]) {
      const Work work = load_work(task, folder);
      roll.work_keys.at(task.key()) = work.key;
      // Kept work that is not at hand keeps its result.
      const bool is_kept = task.attempt != nullptr ? !task.attempt->is_new : roll.kept.contains(task.key());
      if (!work.error.empty() && is_kept) task.is_due = false;
      if (work.error.empty()) {
        if (!is_kept && !roll.deadline) note_sighting(work, roll, history);
        task.is_newer_than_replacements = !note_replacements(work, before, history);
      }
      if (!task.is_due || !grader.is_up_to_date(task, work)) continue;
      task.is_due = false;
      grader.keep(task, work.submission);
    }
    if (is_of_this_shard && history != before) folder.state().save_history(id, history);
  });
  std::vector<Team> teams;
  for (const auto& members : members_by_team) {
    Team team;
    for (const std::size_t member : members)
      std::ranges::copy_if(tasks[member], std::back_inserter(team), &Task::is_due);
    counts.graded += team.size();
    if (!team.empty()) teams.push_back(std::move(team));
  }
  counts.unchanged -= counts.graded;
  return teams;
}

}  // namespace

GradingCounts grade_students(Roll& roll, Shard shard, const Suite& suite, const Grader& grader,
                             const ResultsFolder& folder, int jobs, bool starts_anew) {
  const ClassGrader class_grader(suite, grader, folder, starts_anew);
  GradingCounts counts;
  const std::vector<Team> teams = survey(roll, shard, class_grader, folder, jobs, counts);
  expect_builds(teams.size());
  Progress progress(counts.graded);
  std::atomic<std::size_t> errors = 0;
  parallel_for(teams.size(), jobs, [&](std::size_t index) {
    const int jobs_each = std::max(1, jobs / static_cast<int>(teams.size()));
    std::map<std::string, std::optional<Result>> results;
    for (const Task& task : teams[index]) {
      const Summary summary = class_grader.grade(task, jobs_each, results);
      if (!summary.error.empty()) ++errors;
      progress.step(formatted("{}: {}", task.student->id,
                              summary.error.empty() ? points_text(summary.score, summary.max_score)
                                                    : "the grader failed: " + one_line(summary.error)));
    }
  });
  counts.errors = errors;
  return counts;
}

void check_replacements(const Download& download, const ResultsFolder& folder) {
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(folder.replacements(), absent)) {
    const std::string name = entry.path().filename();
    const auto owner = std::ranges::find(download.students, name, &Student::id);
    if (owner == download.students.end() ? name.starts_with('.') : owner->load && entry.is_directory())
      continue;
    throw InputError(
        formatted("{}: is not a folder named after the id of someone who handed in work\n"
                  "help: a student's replacement files go in {}/ID/, with the id from grades.csv",
                  entry.path().native(), folder.replacements().native()));
  }
}

}  // namespace mazegrade
