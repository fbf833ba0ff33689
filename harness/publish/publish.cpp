#include "publish/publish.hpp"

#include <algorithm>
#include <ctime>

#include "publish/class_page.hpp"
#include "publish/handouts.hpp"
#include "similarity/similarity.hpp"
#include "standing/changes.hpp"
#include "standing/late_work.hpp"
#include "standing/marks.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using Lines = std::vector<std::string>;

std::string section(std::string_view heading, const Lines& lines) {
  return lines.empty() ? "" : formatted("\n{}:\n  {}\n", heading, join(lines, "\n  "));
}

std::string time_now() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::string text(32, '\0');
  text.resize(std::strftime(text.data(), text.size(), "%F %T %z", localtime_r(&now, &parts)));
  return text;
}

FilledGradebook fill_gradebook(const std::vector<Grade>& grades, const Roll& roll,
                               const TeacherInputs& inputs, const ResultsFolder& folder) {
  if (!inputs.gradebook) return {};
  std::map<std::string, double> scores;
  for (const Grade& grade : grades) {
    if (grade.final_score) scores[grade.student->id] = *grade.final_score;
  }
  FilledGradebook filled = inputs.gradebook->fill(scores, roll.max_score, inputs.settings.scale);
  folder.write_table(folder.gradebook(inputs.settings.extension), filled.bytes);
  return filled;
}

SimilarityNotice compare_class(const std::vector<Grade>& grades, const Roll& roll,
                               const ResultsFolder& folder, int jobs) try {
  ComparedWorks works;
  for (const Grade& grade : grades) {
    if (grade.standing != Standing::missing)
      works.push_back(stored_work(*grade.student, grade.summary.work_key, folder));
  }
  return write_similarity(std::move(works), roll.handed_out, folder, jobs);
} catch (const std::exception& error) {
  return notice_of_failure(error.what());  // No grade depends on it.
}

// Comes last, so that after a kill the next run tells of the same changes.
Lines record_changes(const std::vector<Grade>& grades, const ResultsFolder& folder) {
  const PublishedClass after = as_published(grades);
  Lines changes = changes_between(folder.state().published(), after);
  if (!changes.empty()) folder.log_changes(section(time_now(), changes));
  folder.state().save_published(after);
  return changes;
}

void record_publication(const std::vector<Grade>& grades, const Roll& roll, const ResultsFolder& folder) {
  Publication publication{roll};
  publication.roll.download.students.clear();
  publication.roll.work_keys.clear();
  publication.roll.attempts.clear();
  for (const Grade& grade : grades) {
    if (!grade.by_hand.overridden.empty())
      publication.overridden[grade.student->id] = grade.by_hand.overridden;
  }
  folder.state().save_publication(publication);
}

void record_class(const Roll& roll, const ResultsFolder& folder) {
  for (const std::string& id : roll.removed) folder.remove_student(id);
  Download listed{.layout = roll.download.layout, .students = roll.download.students};
  std::erase_if(listed.students, [&](const Student& student) { return roll.postponed.contains(student.id); });
  std::ranges::sort(listed.students, {}, &Student::id);
  folder.state().save_students(listed);
}

std::string kept_text(const Roll& roll) {
  const std::size_t absent = roll.kept.size() - roll.outdated.size();
  if (absent == 0 || !roll.only.empty() || roll.work_keys.empty()) return "";
  return formatted(
      "Kept from earlier runs: {} with no work in these submissions. --prune would remove them.\n",
      count_of(absent, "student"));
}

// What is about the class as a whole.
std::vector<Concern> warnings_of(const Roll& roll, const TeacherInputs& inputs, const FilledGradebook& filled,
                                 const ResultsFolder& folder) {
  std::vector<Concern> warnings;
  const auto add = [&](ConcernKind kind, const Lines& lines) {
    for (const std::string& line : lines) warnings.push_back({kind, line});
  };
  if (!roll.postponed.empty())
    add(ConcernKind::behind, {formatted("the grades lack {} that --only passed over",
                                        count_of(roll.postponed.size(), "new submission"))});
  add(ConcernKind::gradebook, filled.warnings);
  add(ConcernKind::edited, folder.warnings());
  add(ConcernKind::gradebook, inputs.warnings);
  add(ConcernKind::adjustments, inputs.adjustment_warnings);
  add(ConcernKind::download, roll.download.strays);
  return warnings;
}

Lines concerns_of(const std::vector<Grade>& grades, const std::vector<Concern>& warnings) {
  Lines lines;
  if (const std::string line = times_awaited(grades); !line.empty()) lines.push_back(line);
  for (const Concern& warning : warnings) lines.push_back(warning.text);
  std::multimap<ConcernKind, std::string> personal;
  for (const Grade& grade : grades) {
    for (const auto& [kind, text] : grade.concerns)
      personal.emplace(kind, formatted("{}: {}", label_of(grade.student->id, grade.student->name), text));
  }
  for (const auto& [kind, line] : personal) lines.push_back(line);
  constexpr std::size_t most = 20;
  if (lines.size() > most + 1) {
    lines[most] = formatted("and {} more, which the class page lists", lines.size() - most);
    lines.resize(most + 1);
  }
  return lines;
}

Lines files_written(const Roll& roll, const TeacherInputs& inputs, int cells, const ResultsFolder& folder) {
  Lines lines;
  const auto add = [&](const fs::path& path, std::string_view what) {
    if (fs::exists(path))
      lines.push_back(formatted("{:<{}}  {}", path.native(), folder.adjustments().native().size(), what));
  };
  add(folder.class_page(), "the class, with a link to each report");
  add(folder.grades(), "the grades");
  add(folder.cases(), "each student's verdict on each case");
  if (inputs.gradebook) {
    add(folder.gradebook(inputs.settings.extension),
        cells == 0 ? "as you exported it: no cell could be filled"
                   : formatted("to import, with {} of \"{}\" filled in", count_of(cells, "cell"),
                               inputs.gradebook->column()));
  }
  add(folder.feedback("").parent_path() / "",
      roll.releases_hidden ? "shows the hidden cases, until a run without --release-hidden"
                           : "safe to hand back");
  add(folder.feedback_zip(), "the same, for the LMS's bulk upload");
  for (const fs::path& kept : folder.kept_adjustments()) add(kept, "applied, and kept for regrades");
  return lines;
}

}  // namespace

ClassOutcome publish(const Roll& roll, const TeacherInputs& inputs, const ResultsFolder& folder, int jobs) {
  ClassMarks marks(roll, folder);
  marks.retire_old_prices();
  const std::vector<Grade> grades = grades_of(roll, inputs, marks, folder);
  record_class(roll, folder);
  record_publication(grades, roll, folder);
  write_handouts(grades, roll, folder, jobs);
  const FilledGradebook filled = fill_gradebook(grades, roll, inputs, folder);
  folder.write_table(folder.grades(), grades_csv(grades, roll));
  folder.write_table(folder.cases(), cases_csv(grades, roll));
  const SimilarityNotice similar = compare_class(grades, roll, folder, jobs);
  std::vector<Concern> warnings = warnings_on_marks(grades, marks, folder);
  std::ranges::move(warnings_of(roll, inputs, filled, folder), std::back_inserter(warnings));
  folder.write_class_page(class_page(grades, roll, warnings, similar.section, folder));
  const Lines changes = record_changes(grades, folder);
  const std::string similar_line =
      similar.summary.empty() ? "" : formatted("The class page shows {}.\n", similar.summary);
  return {printable(formatted("{}{}\n{}{}{}{}{}", kept_text(roll), overview_of(grades, roll),
                              lateness_overview(roll), similar_line, section("Scores that moved", changes),
                              section("To look at", concerns_of(grades, warnings)),
                              section("Results", files_written(roll, inputs, filled.cells, folder)))),
          std::ranges::count(grades, Standing::grader_error, &Grade::standing) > 0};
}

}  // namespace mazegrade
