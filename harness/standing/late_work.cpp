#include "standing/late_work.hpp"

#include <algorithm>

#include "report/wording.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {

std::optional<double> take_late_penalty(Grade& grade, const Roll& roll, const std::vector<Adjustment>& rows) {
  if (!grade.has_points()) return {};
  const double earned = grade.summary.score;
  const auto found = roll.penalties.find(grade.student->id);
  if (found == roll.penalties.end()) return earned;
  const Penalty& penalty = found->second;
  grade.adjustments.insert(grade.adjustments.end(), penalty.notes.begin(), penalty.notes.end());
  if (!penalty.remark.empty()) grade.concerns.push_back({ConcernKind::download, penalty.remark});
  const auto sets_score = [](const Adjustment& row) { return row.score.has_value(); };
  if (!penalty.doubt.empty() && std::ranges::none_of(rows, sets_score)) {
    grade.is_untimed = true;
    grade.concerns.push_back({ConcernKind::untimed, penalty.doubt});
    grade.adjustments.emplace_back(
        "the score is not final: the staff have yet to enter when this was handed in");
  }
  if (penalty.percent == 0) return earned;
  const double left = after_penalty(earned, penalty.percent);
  grade.adjustments.push_back(formatted("{}: from {} to {}", penalty.charge,
                                        number_text(shown_score(earned, grade.max_score)),
                                        number_text(shown_score(left, grade.max_score))));
  if (left < earned) grade.causes.push_back({std::string(late_cause), "", earned - left});
  return left;
}

std::array<std::string, late_columns.size()> late_cells(const Grade& grade, const Roll& roll) {
  const auto found = roll.penalties.find(grade.student->id);
  if (found == roll.penalties.end() || !found->second.doubt.empty() || !grade.has_points()) return {};
  return {number_text(found->second.percent), std::to_string(found->second.free_days)};
}

std::string lateness_overview(const Roll& roll) {
  if (!roll.deadline) return "";
  int late = 0;
  int by_canvas = 0;
  for (const Student& student : roll.download.students) {
    late += student.hand_in.late ? 1 : 0;
    by_canvas += student.layout == "Canvas" && student.hand_in.on_time && !student.hand_in.time ? 1 : 0;
  }
  const Zone zone(roll.deadline->zone);
  return formatted("Due {}: {} late{}.\n", zone.text_of(zone.instant_of({roll.deadline->due})), late,
                   by_canvas == 0 ? "" : formatted(", and {} on time by Canvas's own due date", by_canvas));
}

std::string times_awaited(const std::vector<Grade>& grades) {
  int count = 0;
  std::set<std::string> layouts;  // Of those whom no LMS has marked late.
  for (const Grade& grade : grades) {
    if (!grade.is_untimed) continue;
    ++count;
    if (!grade.student->hand_in.late) layouts.insert(grade.student->layout);
  }
  if (count == 0) return "";
  return formatted(
      "the time of the work is not known for {}, so no score of theirs goes into the gradebook: "
      "{}give each a time, or \"on time\", in a CSV file with the columns id and submitted, and grade again "
      "with --adjust FILE{}",
      count_of(count, "student"),
      layouts.contains("Moodle")
          ? "give Moodle's grading worksheet, exported with this download, to --gradebook; or "
          : "",
      layouts.empty() ? "" : "; with --on-time, only the late ones need a row");
}

}  // namespace mazegrade
