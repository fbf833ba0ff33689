#include "standing/marks.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

std::vector<RequirementResult> left_for_marking(const Grade& grade, const ResultsFolder& folder) {
  const auto is_open = [](const auto& part) { return part.second.empty(); };
  if (std::ranges::none_of(grade.summary.parts, is_open)) return {};
  std::vector<RequirementResult> left =
      folder.state().record(grade.student->id).result().value_or(Result()).requirements;
  std::erase_if(left, [](const RequirementResult& one) { return !one.left_out || one.points == 0; });
  return left;
}

// An `add` may as well be a bonus, so it is the mark only where nothing speaks against that.
bool stands_for_marks(const Adjustment& row, const std::vector<RequirementResult>& unmarked) {
  double points = 0;
  std::vector<std::string_view> signs{"by hand"};
  for (const RequirementResult& one : unmarked) {
    points += one.points;
    const std::string_view name = name_of(one.check);
    signs.push_back(name.substr(name.rfind('-') + 1));
  }
  const std::string comment = lower_case(row.comment);
  const auto says = [&](std::string_view words) { return contains(comment, words); };
  if (!row.add || *row.add < 0 || *row.add > points || says("bonus") || says("extra")) return false;
  return comment.empty() || *row.add == 0 || *row.add == points || std::ranges::any_of(signs, says);
}

}  // namespace

void take_marks(Grade& grade, const std::vector<Adjustment>& rows, const ResultsFolder& folder) {
  if (!grade.has_points()) return;
  std::map<std::string, double> marks;
  for (const Adjustment& row : rows) {
    for (const auto& [name, mark] : row.marks) {
      if (mark) marks[name] = *mark;
    }
  }
  std::vector<RequirementResult> unmarked;
  for (const RequirementResult& one : left_for_marking(grade, folder)) {
    const std::string name(name_of(one.check));
    const auto mark = marks.find(name);
    if (mark == marks.end() || mark->second < 0 || mark->second > one.points) {
      unmarked.push_back(one);
      continue;
    }
    grade.summary.score += mark->second;
    grade.summary.parts[name] = number_text(mark->second);
    if (mark->second < one.points)
      grade.causes.push_back({name, "marked by hand", one.points - mark->second});
    grade.adjustments.push_back(
        formatted("{} marked by hand: {} of {}", name, number_text(mark->second), number_text(one.points)));
  }
  for (const auto& [name, mark] : marks) {
    if (grade.part(name) == number_text(mark)) continue;
    grade.concerns.push_back(
        {ConcernKind::bad_mark,
         formatted("the mark {} for {} is not counted: {}", number_text(mark), name,
                   grade.part(name).empty() ? "it is not within the requirement's points"
                                            : "that was not left for marking by hand; use the column add")});
  }
  const auto settles = [&](const Adjustment& row) {
    return row.score || (row.marks.empty() && stands_for_marks(row, unmarked));
  };
  if (std::ranges::any_of(rows, settles)) return;
  for (const RequirementResult& one : unmarked) {
    grade.unmarked.emplace_back(name_of(one.check));
    grade.concerns.push_back(
        {ConcernKind::unmarked, formatted("mark {} by hand, out of {}: {}", name_of(one.check),
                                          number_text(one.points), one.message)});
  }
}

std::vector<std::string> marks_awaited(const std::vector<Grade>& grades) {
  std::map<std::string, int> counts;
  for (const Grade& grade : grades) {
    for (const std::string& name : grade.unmarked) ++counts[name];
  }
  std::vector<std::string> lines;
  lines.reserve(counts.size());
  for (const auto& [name, count] : counts) {
    lines.push_back(formatted(
        "{0} awaits marking by hand for {1}, whose scores are not final and stay out of the gradebook: give "
        "each a mark, even 0, in a CSV file with the columns id and {0}, and grade again with --adjust FILE",
        name, count_of(count, "student")));
  }
  return lines;
}

}  // namespace mazegrade
