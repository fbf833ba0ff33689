// Where each student stands: the record, with the teacher's adjustments applied.
#pragma once

#include "standing/class_marks.hpp"
#include "standing/hand_marks.hpp"
#include "standing/teacher_inputs.hpp"

namespace mazegrade {

enum class Standing { graded, missing, grader_error };
template <>
inline constexpr std::array names<Standing>{"graded", "missing", "grader-error"};

inline constexpr std::string_view adjustments_cause = "adjustments";

struct Grade {
  const Student* student = nullptr;
  Standing standing = Standing::missing;
  Summary summary{};
  std::optional<double> score{};  // After a grader's error, the earlier score if it is out of the same total.
  std::optional<double> final_score{};  // For the gradebook: none while it is stale or lacks a mark by hand.
  double max_score = 0;                 // The suite's.
  std::vector<std::string> unmarked{};  // The items and requirements that await a mark by hand.
  HandMarks by_hand{};
  bool is_untimed = false;  // A late penalty depends on a time that is not known.
  std::vector<std::string> adjustments{};
  std::vector<Concern> concerns{};
  std::vector<Cause> causes{};  // With the teacher's own marks and adjustments.

  bool has_result() const { return !summary.result_key.empty(); }
  bool has_points() const;  // Whether there is a result, and it is out of the suite's total.
  std::string score_text() const;
  std::string part(const std::string& name) const;

  // For each of the roll's cases. Empty without a result by this very suite.
  std::vector<Verdict> verdicts(const Roll& roll) const;
};

// The class in order of id, and then those who are only in the gradebook. They point into the arguments.
std::vector<Grade> grades_of(const Roll& roll, const TeacherInputs& inputs, const ClassMarks& marks,
                             const ResultsFolder& folder);

std::string grades_csv(const std::vector<Grade>& grades, const Roll& roll);

// A row a student, and a column a case.
std::string cases_csv(const std::vector<Grade>& grades, const Roll& roll);

}  // namespace mazegrade
