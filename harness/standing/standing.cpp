#include "standing/standing.hpp"

#include <algorithm>
#include <cmath>

#include "gradebook/csv.hpp"
#include "report/wording.hpp"
#include "standing/late_work.hpp"
#include "standing/marks.hpp"
#include "standing/summary.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// Why there is no grade by this suite. Empty if there is one.
std::string fault_of(const Grade& grade) {
  if (!grade.summary.error.empty()) return grade.summary.error;
  if (grade.has_points()) return "";
  return "there is no result by this suite; grade the download that has this student's work again";
}

void note_fault(Grade& grade, const std::string& fault, const Roll& roll) {
  grade.standing = Standing::grader_error;
  std::string earlier;
  const auto penalty = roll.penalties.find(grade.student->id);
  if (grade.has_points() && penalty != roll.penalties.end() && penalty->second.lacks_a_result) {
    earlier = ", so the score here is only the best of the other attempts, and stays out of the gradebook";
  } else if (grade.has_points()) {
    earlier = ", so the earlier score stands here and stays out of the gradebook";
  } else if (grade.has_result()) {
    earlier = formatted(", and the earlier score of {} no longer counts",
                        points_text(grade.summary.score, grade.summary.max_score));
  }
  grade.concerns.push_back({ConcernKind::grader_error, formatted("the grader failed{}: {}", earlier, fault)});
}

// Someone who could not be graded again, or whom --only passed over, may be behind the others.
void note_if_behind(Grade& grade, const Roll& roll, const ResultsFolder& folder) {
  const Basis& basis = grade.summary.basis;
  const fs::path replacements = folder.replacements() / grade.student->id;
  const bool has_same_replacements =
      basis.replacements == (fs::exists(replacements) ? hash_of_files(read_folder(replacements)) : "");
  if (basis.suite == roll.suite_hash && has_same_replacements) return;
  grade.concerns.push_back(
      {ConcernKind::behind, formatted("was graded before {} changed; grade this student's download again",
                                      has_same_replacements ? "the suite" : "the replacement files")});
}

Grade grade_of(const Student& student, const Roll& roll, const TeacherInputs& inputs, const ClassMarks& marks,
               const ResultsFolder& folder) {
  const auto found = inputs.adjustments.find(student.id);
  const auto rows = found == inputs.adjustments.end() ? std::vector<Adjustment>() : found->second;
  Grade grade{.student = &student, .max_score = roll.max_score};
  if (student.load) {
    const Record record = folder.state().record(student.id);
    grade.summary = record.summary;
    Breakdown& breakdown = grade.summary.breakdown;
    if (grade.has_result() && breakdown.cases.empty())
      breakdown = breakdown_of(record.result().value_or(Result()));
    grade.standing = Standing::graded;
    grade.concerns = breakdown.concerns;
    if (grade.has_points()) grade.causes = breakdown.causes;
    if (const std::string fault = fault_of(grade); !fault.empty()) {
      note_fault(grade, fault, roll);
    } else if (roll.kept.contains(student.id)) {
      note_if_behind(grade, roll, folder);
    }
    if (roll.outdated.contains(student.id) && !roll.deadline)
      grade.concerns.push_back(
          {ConcernKind::older_attempt,
           "keeps the attempt that was graded before, since the one in this download is older"});
    take_marks(grade, rows, marks, folder);
  }
  if (inputs.gradebook) {
    for (const std::string& remark : inputs.gradebook->remarks_on(student.id))
      grade.concerns.push_back({ConcernKind::gradebook, remark});
  }
  const std::optional<double> earned = take_late_penalty(grade, roll, rows);
  for (Concern& concern : grade.concerns) concern.text = one_line(concern.text);

  Adjusted adjusted = adjust(earned, rows);
  grade.score = adjusted.score;
  grade.adjustments.insert(grade.adjustments.end(), adjusted.notes.begin(), adjusted.notes.end());
  if (earned && grade.score < earned)
    grade.causes.push_back({std::string(adjustments_cause), "", *earned - grade.score.value_or(0)});
  if (grade.standing == Standing::missing && !grade.score)
    grade.concerns.push_back({ConcernKind::missing, "handed in nothing"});
  const bool is_final = grade.standing == Standing::graded && grade.unmarked.empty() && !grade.is_untimed;
  grade.final_score = is_final ? grade.score : adjust(std::nullopt, rows).score;
  return grade;
}

std::string text_of(double score, const Grade& grade) {
  return number_text(shown_score(score, grade.max_score));
}

std::vector<std::string> row_of(const Grade& grade, const Roll& roll) {
  const Student& student = *grade.student;
  std::vector<std::string> row{student.id, student.name, grade.score_text(), number_text(grade.max_score),
                               std::string(name_of(grade.standing))};
  for (const std::string& part : roll.parts) row.push_back(grade.part(part));
  std::vector<std::string> notes = grade.adjustments;
  if (grade.by_hand.is_pending) notes.push_back("unmarked: " + join(grade.unmarked, ", "));
  for (const auto& [kind, text] : grade.concerns) {
    if (kind != ConcernKind::missing) notes.push_back(text);  // The status says that.
  }
  row.insert(row.end(),
             {grade.has_points() && !grade.by_hand.is_pending ? text_of(grade.summary.score, grade) : "",
              student.hand_in.late ? "late" : "", timestamp_text(student.hand_in.time), student.email,
              student.group, one_line(join(notes, "; "))});
  if (roll.deadline) std::ranges::copy(late_cells(grade, roll), std::back_inserter(row));
  return row;
}

}  // namespace

bool Grade::has_points() const { return has_result() && std::abs(summary.max_score - max_score) < 1e-5; }

std::string Grade::score_text() const { return score && !by_hand.is_pending ? text_of(*score, *this) : ""; }

std::string Grade::part(const std::string& name) const {
  const auto found = summary.parts.find(name);
  return found == summary.parts.end() || !has_points() ? "" : found->second;
}

std::vector<Verdict> Grade::verdicts(const Roll& roll) const {
  if (!has_result() || summary.basis.suite != roll.suite_hash) return {};
  std::vector<Verdict> all(roll.cases.size(), Verdict::skipped);
  for (const auto& [name, places] : summary.breakdown.cases) {
    const Verdict verdict = named<Verdict>(name).value_or(Verdict::skipped);
    for (const int place : places) all.at(place) = verdict;
  }
  return all;
}

std::vector<Grade> grades_of(const Roll& roll, const TeacherInputs& inputs, const ClassMarks& marks,
                             const ResultsFolder& folder) {
  std::vector<Grade> grades;
  const auto add = [&](const std::vector<Student>& students) {
    for (const Student& student : students) {
      if (!roll.postponed.contains(student.id))
        grades.push_back(grade_of(student, roll, inputs, marks, folder));
    }
  };
  add(roll.download.students);
  std::ranges::sort(grades, {}, [](const Grade& grade) { return std::string_view(grade.student->id); });
  if (inputs.gradebook) add(inputs.gradebook->missing());
  return grades;
}

std::string grades_csv(const std::vector<Grade>& grades, const Roll& roll) {
  std::vector<std::string> header(leading_columns.begin(), leading_columns.end());
  header.insert(header.end(), roll.parts.begin(), roll.parts.end());
  header.insert(header.end(), trailing_columns.begin(), trailing_columns.end());
  if (roll.deadline) header.insert(header.end(), late_columns.begin(), late_columns.end());
  std::string text = csv_line(header);
  for (const Grade& grade : grades) text += csv_line(row_of(grade, roll));
  return text;
}

std::string cases_csv(const std::vector<Grade>& grades, const Roll& roll) {
  std::vector<std::string> header{"id", "name", "status"};
  header.insert(header.end(), roll.cases.begin(), roll.cases.end());
  std::string text = csv_line(header);
  for (const Grade& grade : grades) {
    std::vector<std::string> row{grade.student->id, grade.student->name,
                                 std::string(name_of(grade.standing))};
    for (const Verdict verdict : grade.verdicts(roll)) row.emplace_back(name_of(verdict));
    row.resize(header.size());
    text += csv_line(row);
  }
  return text;
}

}  // namespace mazegrade
