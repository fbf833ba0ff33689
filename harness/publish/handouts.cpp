#include "publish/handouts.hpp"

#include "gradebook/feedback_zip.hpp"
#include "report/reports.hpp"
#include "report/student_view.hpp"
#include "report/wording.hpp"
#include "suite/description/description.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace mazegrade {
namespace {

std::string title_of(const Student& student) {
  return label_of(student.id, student.name) + (student.hand_in.late ? ", late" : "");
}

// For a student's own folder. A course's own suite reaches students in its kit.
Reports reports_of(const Grade& grade, const std::string& command, const Roll& roll,
                   const ResultsFolder& folder) {
  std::optional<Result> result = folder.state().record(grade.student->id).result();
  if (!result) {
    throw HostError(formatted("the result of {0} cannot be read\nhelp: grade again with --only {0}",
                              shell_word(grade.student->id)));
  }
  result->title = title_of(*grade.student);
  result->score = grade.score.value_or(result->score);
  result->max_score = grade.score ? grade.max_score : grade.summary.max_score;
  result->adjustments = grade.adjustments;
  grade.by_hand.show_in(*result);
  if (!grade.unmarked.empty()) {
    result->adjustments.push_back(formatted("the score is not final: the staff have yet to mark {} by hand",
                                            join(grade.unmarked, ", ")));
  }
  set_commands(*result, command);
  Reports reports{
      .staff_html = render_report(
          *result, "html", {.staff = true, .class_page = "../" + folder.class_page().filename().native()})};
  result = as_student_is_told(std::move(*result), roll);
  reports.feedback_text = render_report(*result, "text", {});
  reports.feedback_html = render_report(*result, "html", {});
  return reports;
}

void write_reports_of(const Grade& grade, const Roll& roll, const ResultsFolder& folder) {
  const std::string command = folder.repeat_command(grade.student->id, roll.suite);
  const std::string stamp =
      hash_of({grade.summary.result_key, title_of(*grade.student), number_text(grade.score.value_or(-1)),
               grade.score_text(), join(grade.unmarked, "\n"), grade.by_hand.stamp(),
               number_text(grade.max_score), join(grade.adjustments, "\n"), command, roll.suite,
               roll.releases_hidden ? "released" : "", program_id()});
  folder.write_reports(grade.student->id, stamp, [&] { return reports_of(grade, command, roll, folder); });
}

// It is made from the files, so that it carries what a teacher has added to them.
void write_feedback_zip(const std::vector<Grade>& grades, const ResultsFolder& folder) {
  const auto for_each_entry = [&](const auto& visit) {
    for (const Grade& grade : grades) {
      const Student& student = *grade.student;
      if (student.feedback_name.empty() || !grade.has_result()) continue;
      visit(student, read_file(folder.feedback_text(student.id)), read_file(folder.feedback(student.id)));
    }
  };
  std::string contents;
  for_each_entry([&](const Student& student, const std::string& text, const std::string& html) {
    contents += hash_of({student.feedback_name, text, html});
  });
  folder.write_feedback_zip(hash_of({contents}), [&] {
    if (contents.empty()) return std::string();
    ZipWriter zip;
    for_each_entry([&](const Student& student, const std::string& text, const std::string& html) {
      add_feedback(zip, student, text, html);
    });
    return zip.finish();
  });
}

}  // namespace

Result as_student_is_told(Result result, const Roll& roll) {
  set_commands(result, is_built_in_kind(roll.suite) ? "mazegrade check --suite " + roll.suite : "./check");
  if (roll.releases_hidden) release_hidden_cases(result);
  return student_view(std::move(result));
}

void write_handouts(const std::vector<Grade>& grades, const Roll& roll, const ResultsFolder& folder,
                    int jobs) {
  parallel_for(grades.size(), jobs, [&](std::size_t index) {
    if (grades[index].has_result()) write_reports_of(grades[index], roll, folder);
  });
  write_feedback_zip(grades, folder);
}

}  // namespace mazegrade
