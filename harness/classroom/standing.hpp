// Where each student stands: the record, with the teacher's adjustments applied.
#pragma once

#include "classroom/paperwork.hpp"

namespace mazegrade {

enum class Standing { graded, missing, grader_error };
template <>
inline constexpr std::array names<Standing>{"graded", "missing", "grader-error"};

struct Grade {
  const Student* student = nullptr;
  Standing standing = Standing::missing;
  Summary summary{};
  std::optional<double> score{};  // After a grader's error, the earlier score if there is one.
  double max_score = 0;
  std::vector<std::string> adjustments{};
  std::vector<std::string> concerns{};

  bool has_result() const { return !summary.result_key.empty(); }
  std::string score_text() const { return score ? number_text(*score) : ""; }
  std::string part(const std::string& name) const;
};

// The download's students, and then those who are only in the gradebook. They point into the arguments.
std::vector<Grade> grades_of(const Roll& roll, const Paperwork& paperwork, const ResultsFolder& folder);

std::string grades_csv(const std::vector<Grade>& grades, const Roll& roll);

}  // namespace mazegrade
