#include "classroom/handouts.hpp"

#include "gradebook/feedback_zip.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace mazegrade {
namespace {

std::string title_of(const Student& student) {
  return label_of(student.id, student.name) + (student.late ? ", late" : "");
}

// For a student's own folder. A course's own suite reaches students in its kit.
std::string students_command(const std::string& suite) {
  return named<Kind>(suite) ? "mazegrade check --suite " + suite : "./check";
}

// A report ends with a hash of what it was made from, so no list of them can go out of step with it.
std::string stamp_of(const Grade& grade, const std::string& command) {
  return formatted("<!-- {} -->\n",
                   hash_of({grade.summary.result_key, title_of(*grade.student), grade.score_text(),
                            join(grade.adjustments, "\n"), command, program_id()}));
}

// Gives their stamp.
std::string write_reports_of(const Grade& grade, const std::string& suite, const ResultsFolder& folder) {
  const std::string& id = grade.student->id;
  const std::string command = folder.repeat_command(id, suite);
  std::string stamp = stamp_of(grade, command);
  const auto is_current = [&](const fs::path& report) { return read_if_any(report).ends_with(stamp); };
  if (is_current(folder.feedback(id)) && is_current(folder.staff_report(id)) &&
      fs::exists(folder.feedback_text(id))) {
    return stamp;
  }
  std::optional<Result> result = load_result(folder.record(id));
  if (!result) {
    throw HostError(formatted("{}: is damaged\nhelp: delete it, and that student will be graded again",
                              folder.record(id).native()));
  }
  result->title = title_of(*grade.student);
  result->score = grade.score.value_or(result->score);
  result->adjustments = grade.adjustments;
  set_commands(*result, command);
  replace_file(folder.staff_report(id), render_report(*result, "html", true) + stamp);
  set_commands(*result, students_command(suite));
  replace_file(folder.feedback_text(id), render_report(*result, "text", false));
  replace_file(folder.feedback(id), render_report(*result, "html", false) + stamp);
  return stamp;
}

void write_feedback_zip(const std::vector<Grade>& grades, const std::vector<std::string>& stamps,
                        const ResultsFolder& folder) {
  std::vector<const Student*> entries;
  std::string contents;
  for (std::size_t index = 0; index < grades.size(); ++index) {
    const Student& student = *grades[index].student;
    if (student.feedback_name.empty() || !grades[index].has_result()) continue;
    entries.push_back(&student);
    contents += hash_of({student.feedback_name, stamps[index]});
  }
  if (entries.empty()) return remove_tree(folder.feedback_zip());
  const fs::path stamp_file = folder.state() / "feedback-zip-stamp";
  const std::string stamp = hash_of({contents});
  if (fs::exists(folder.feedback_zip()) && read_if_any(stamp_file) == stamp) return;
  remove_tree(stamp_file);
  ZipWriter zip;
  for (const Student* student : entries) {
    add_feedback(zip, *student, read_file(folder.feedback_text(student->id)),
                 read_file(folder.feedback(student->id)));
  }
  replace_file(folder.feedback_zip(), zip.finish());
  replace_file(stamp_file, stamp);
}

}  // namespace

void write_handouts(const std::vector<Grade>& grades, const Roll& roll, const ResultsFolder& folder,
                    int jobs) {
  std::vector<std::string> stamps(grades.size());
  parallel_for(grades.size(), jobs, [&](std::size_t index) {
    const Grade& grade = grades[index];
    if (!grade.has_result()) return remove_handouts(grade.student->id, folder);
    stamps[index] = write_reports_of(grade, roll.suite, folder);
  });
  write_feedback_zip(grades, stamps, folder);
}

void remove_handouts(const std::string& id, const ResultsFolder& folder) {
  for (const fs::path& path :
       {folder.feedback(id), folder.feedback_text(id), folder.staff_report(id), folder.sources(id)})
    remove_tree(path);
}

}  // namespace mazegrade
