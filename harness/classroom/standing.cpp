#include "classroom/standing.hpp"

#include "gradebook/csv.hpp"
#include "report/wording.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

Grade grade_of(const Student& student, const Roll& roll, const Paperwork& paperwork,
               const ResultsFolder& folder) {
  Grade grade{.student = &student, .max_score = roll.max_score};
  if (student.load) {
    grade.summary = load_summary(folder.record(student.id));
    grade.standing =
        grade.has_result() && grade.summary.error.empty() ? Standing::graded : Standing::grader_error;
  }
  if (grade.has_result()) {
    grade.score = grade.summary.score;
    grade.max_score = grade.summary.max_score;
  }
  grade.concerns = grade.summary.concerns;
  if (grade.standing == Standing::grader_error) {
    grade.concerns.push_back(formatted("the grader failed{}: {}",
                                       grade.has_result() ? ", so the earlier score stands" : "",
                                       grade.summary.error));
  }
  if (paperwork.gradebook) {
    for (const std::string& remark : paperwork.gradebook->remarks_on(student.id))
      grade.concerns.push_back(remark);
  }
  for (std::string& concern : grade.concerns) concern = one_line(concern);
  if (const auto rows = paperwork.adjustments.find(student.id); rows != paperwork.adjustments.end()) {
    Adjusted adjusted = adjust(grade.score, rows->second);
    grade.score = adjusted.score;
    grade.adjustments = std::move(adjusted.notes);
  }
  return grade;
}

std::vector<std::string> row_of(const Grade& grade, const Roll& roll) {
  const Student& student = *grade.student;
  std::vector<std::string> row{student.id, student.name, grade.score_text(), number_text(grade.max_score),
                               std::string(name_of(grade.standing))};
  for (const std::string& part : roll.parts) row.push_back(grade.part(part));
  std::vector<std::string> notes = grade.adjustments;
  notes.insert(notes.end(), grade.concerns.begin(), grade.concerns.end());
  row.insert(row.end(),
             {grade.has_result() ? number_text(grade.summary.score) : "", student.late ? "late" : "",
              timestamp_text(student.submitted), student.email, student.group, one_line(join(notes, "; "))});
  return row;
}

}  // namespace

std::string Grade::part(const std::string& name) const {
  const auto found = summary.parts.find(name);
  return found == summary.parts.end() ? "" : found->second;
}

std::vector<Grade> grades_of(const Roll& roll, const Paperwork& paperwork, const ResultsFolder& folder) {
  std::vector<Grade> grades;
  const auto add = [&](const std::vector<Student>& students) {
    for (const Student& student : students) grades.push_back(grade_of(student, roll, paperwork, folder));
  };
  add(roll.download.students);
  if (paperwork.gradebook) add(paperwork.gradebook->missing());
  return grades;
}

std::string grades_csv(const std::vector<Grade>& grades, const Roll& roll) {
  std::vector<std::string> header(leading_columns.begin(), leading_columns.end());
  header.insert(header.end(), roll.parts.begin(), roll.parts.end());
  header.insert(header.end(), trailing_columns.begin(), trailing_columns.end());
  std::string text = csv_line(header);
  for (const Grade& grade : grades) text += csv_line(row_of(grade, roll));
  return text;
}

}  // namespace mazegrade
