#include "classroom/grading.hpp"

#include <algorithm>
#include <atomic>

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

using Team = std::vector<std::size_t>;

// What there is to grade for one student.
struct Work {
  Submission submission{};
  std::string own_hash{};
  std::string replacements_hash{};
  std::string error{};  // Why the download could not be read.
  std::string key{};
};

Work load_work(const Student& student, const ResultsFolder& folder) {
  Work work;
  try {
    work.submission = student.load();
  } catch (const std::exception& error) {
    work.error = printable(error.what());
    return work;
  }
  Submission& submission = work.submission;
  work.own_hash = hash_of_work(submission);
  if (const fs::path mended = folder.replacements() / student.id; fs::exists(mended)) {
    replace_files(submission, mended);
    work.replacements_hash = hash_of_files(read_folder(mended));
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
        starts_anew_(starts_anew) {}

  bool is_up_to_date(const Student& student, const Work& work) const {
    if (starts_anew_) return false;
    const Summary summary = folder_.state().record(student.id).summary;
    return summary.error.empty() && summary.work_key == work.key && grader_.is_current(summary.grader_key);
  }

  // The course's own files are left out, or every student would seem to have copied them.
  void keep_sources(const Student& student, const Submission& submission,
                    const std::function<Result()>& result) const {
    Files files = files_of(grader_.graded_part(submission, result));
    std::erase_if(files, [&](const auto& file) { return suite_.provided.contains(file.first); });
    folder_.write_sources(student.id, files);
  }

  // `shared` passes a result from one member of a team to the next, so that equal files get equal grades.
  Summary grade(const Student& student, int jobs, std::optional<Result>& shared) const {
    Work work = load_work(student, folder_);
    if (!work.error.empty()) return note_error(student, work, work.error);
    folder_.state().save_submission(student.id, work.submission);
    if (!shared || !work.replacements_hash.empty())
      shared = starts_anew_ ? std::nullopt : folder_.state().record(student.id).result();
    Result result = grader_.grade(work.submission, jobs, shared ? &*shared : nullptr);
    throw_if_interrupted();
    if (!result.grader_error.empty()) return note_error(student, work, result.grader_error);

    keep_sources(student, work.submission, [&] { return result; });
    result.title = student.name.empty() ? student.id : student.name;
    set_commands(result, folder_.repeat_command(student.id, suite_.name));
    const std::string json = json_report(result);
    Summary summary = summarise(result);
    summary.work_key = work.key;
    summary.grader_key = grader_.key_for(result);
    summary.result_key = hash_of({json});
    summary.basis.submission = work.own_hash;
    summary.basis.replacements = work.replacements_hash;
    folder_.state().save_record(student.id, {summary, json});
    shared = work.replacements_hash.empty() ? std::optional(std::move(result)) : std::nullopt;
    return summary;
  }

 private:
  // Any earlier result stays as it is.
  Summary note_error(const Student& student, const Work& work, const std::string& error) const {
    Record record = folder_.state().record(student.id);
    Summary& summary = record.summary;
    summary.work_key = work.key;
    summary.grader_key = grader_key_;
    summary.error = error;
    folder_.state().save_record(student.id, record);
    return summary;
  }

  const Suite& suite_;
  const Grader& grader_;
  std::string grader_key_;
  const ResultsFolder& folder_;
  bool starts_anew_;  // No stored result is used.
};

// Reads every submission, one at a time, and gives the shard's teams less the members who are up to date.
std::vector<Team> survey(Roll& roll, Shard shard, const ClassGrader& grader, const ResultsFolder& folder,
                         int jobs, Effort& effort) {
  const std::vector<Student>& students = roll.download.students;
  std::vector<Team> teams = teams_in(roll.download, shard);
  std::vector<char> is_due(students.size(), 0);
  for (Team& team : teams) {
    std::erase_if(team, [&](std::size_t member) { return !roll.is_chosen(students[member].id); });
    for (const std::size_t member : team) is_due[member] = 1;
    effort.unchanged += team.size();
  }
  for (const Student& student : students) roll.work_keys[student.id];
  parallel_for(students.size(), jobs, [&](std::size_t index) {
    const Student& student = students[index];
    if (!student.load || !roll.is_chosen(student.id)) return;
    Work work = load_work(student, folder);
    roll.work_keys.at(student.id) = work.key;
    // Kept work that is not at hand keeps its result.
    if (!work.error.empty() && roll.kept.contains(student.id)) is_due[index] = 0;
    if (is_due[index] == 0 || !grader.is_up_to_date(student, work)) return;
    is_due[index] = 0;
    folder.state().save_submission(student.id, work.submission);
    grader.keep_sources(student, work.submission,
                        [&] { return folder.state().record(student.id).result().value_or(Result()); });
  });
  for (Team& team : teams) {
    std::erase_if(team, [&](std::size_t member) { return is_due[member] == 0; });
    effort.graded += team.size();
  }
  effort.unchanged -= effort.graded;
  std::erase(teams, Team());
  return teams;
}

}  // namespace

Effort grade_students(Roll& roll, Shard shard, const Suite& suite, const Grader& grader,
                      const ResultsFolder& folder, int jobs, bool starts_anew) {
  const ClassGrader class_grader(suite, grader, folder, starts_anew);
  Effort effort;
  const std::vector<Team> teams = survey(roll, shard, class_grader, folder, jobs, effort);
  expect_builds(teams.size());
  Progress progress(effort.graded);
  std::atomic<std::size_t> errors = 0;
  parallel_for(teams.size(), jobs, [&](std::size_t index) {
    const int jobs_each = std::max(1, jobs / static_cast<int>(teams.size()));
    std::optional<Result> shared;
    for (const std::size_t member : teams[index]) {
      const Student& student = roll.download.students[member];
      const Summary summary = class_grader.grade(student, jobs_each, shared);
      if (!summary.error.empty()) ++errors;
      progress.step(formatted("{}: {}", student.id,
                              summary.error.empty() ? points_text(summary.score, summary.max_score)
                                                    : "the grader failed: " + one_line(summary.error)));
    }
  });
  effort.errors = errors;
  return effort;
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
