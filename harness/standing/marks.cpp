#include "standing/marks.hpp"

#include <algorithm>

#include "report/by_hand.hpp"
#include "report/wording.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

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

class MarkTaker {
 public:
  MarkTaker(Grade& grade, const std::vector<Adjustment>& rows, const ClassMarks& marks)
      : grade_(grade),
        rows_(rows),
        submission_(submission_tag(grade.summary.basis.submission)),
        entries_(marks.of(*grade.student, submission_)),
        has_own_score_(
            std::ranges::any_of(rows, [](const Adjustment& row) { return row.score.has_value(); })) {
    for (const Adjustment& row : rows) {
      for (const auto& [name, mark] : row.marks) {
        if (mark) columns_[name] = *mark;
      }
    }
  }

  void take_requirements(const std::vector<RequirementResult>& undecided) {
    for (const MarkEntry* entry : entries_.standing()) {
      const std::optional<Check> check = named<Check>(entry->item);
      if (check && std::ranges::count(undecided, *check, &RequirementResult::check) == 0 &&
          grade_.part(entry->item) != number_text(entry->points))
        note_uncounted(entry->item, entry->points, "that is no longer left for marking by hand");
    }
    std::vector<RequirementResult> unmarked;
    for (const RequirementResult& one : undecided) {
      const RubricItem item = as_rubric_item(one);
      const ItemMark mark = mark_for(item);
      if (mark.counts()) {
        settle(one, mark.result);
      } else if (!mark.doubt.empty()) {
        await(mark);
      } else if (one.left_out) {
        unmarked.push_back(one);
      }
    }
    const auto settles = [&](const Adjustment& row) {
      return row.marks.empty() && stands_for_marks(row, unmarked);
    };
    const bool is_settled = has_own_score_ || std::ranges::any_of(rows_, settles);
    for (const RequirementResult& one : unmarked) {
      (is_settled ? grade_.by_hand.overridden : grade_.unmarked).emplace_back(name_of(one.check));
      if (is_settled) continue;
      grade_.concerns.push_back(
          {ConcernKind::unmarked, formatted("mark {} by hand, out of {}: {}", name_of(one.check),
                                            number_text(one.points), one.message)});
    }
  }

  void take_rubric(const std::vector<RubricItem>& rubric) {
    Cause lost{.id = std::string(rubric_cause)};
    for (const RubricItem& item : rubric) {
      const ItemMark mark = mark_for(item);
      const double score = mark.result.score.value_or(0);
      grade_.summary.parts[item_column(item.name)] =
          mark.result.score ? number_text(shown_score(score, item.points)) : "";
      if (!mark.counts()) {
        await(mark);
        continue;
      }
      grade_.summary.score += score;
      grade_.by_hand.rubric.push_back(mark.result);
      lost.points += item.points - score;
    }
    if (lost.points > 0) grade_.causes.push_back(lost);
  }

  void take_comments() {
    std::vector<Finding>& comments = grade_.by_hand.comments;
    for (const MarkEntry* entry : entries_.standing()) {
      if (entry->kind != EntryKind::comment) continue;
      Finding comment = entry->comment;
      if (entry->submission != submission_) comment.message.insert(0, "On an earlier submission: ");
      comments.push_back(quoting(std::move(comment), entry->quote));
    }
    std::ranges::stable_sort(comments, {}, [](const Finding& one) { return std::tie(one.file, one.line); });
  }

  void note_unused_columns() const {
    for (const auto& [name, mark] : columns_) {
      if (grade_.part(name) == number_text(mark)) continue;
      note_uncounted(name, mark, "that was not left for marking by hand; use the column add");
    }
  }

 private:
  ItemMark mark_for(const RubricItem& item) {
    if (const auto column = columns_.extract(lower_case(item_column(item.name)))) {
      const double given = column.mapped();
      if (given >= 0 && given <= item.points) {
        grade_.by_hand.overridden.push_back(item.name);
        return {{item.name, given, item.points}};
      }
      note_uncounted(item.name, given, formatted("it is not from 0 to {}", number_text(item.points)));
    }
    return mark_on(item, entries_, submission_);
  }

  void note_uncounted(const std::string& name, double mark, std::string_view cause) const {
    grade_.concerns.push_back({ConcernKind::bad_mark, formatted("the mark {} for {} is not counted: {}",
                                                                number_text(mark), name, cause)});
  }

  // One that was inconclusive has had its points until now.
  void settle(const RequirementResult& one, const ItemResult& mark) const {
    const double score = mark.score.value_or(0);
    grade_.summary.score += score - one.score;
    grade_.summary.parts[mark.name] = number_text(score);
    grade_.by_hand.requirements.push_back(mark);
    if (score < one.points) grade_.causes.push_back({mark.name, "marked by hand", one.points - score});
    grade_.adjustments.push_back(
        formatted("{} marked by hand: {} of {}", mark.name, number_text(score), number_text(one.points)));
    std::erase_if(grade_.concerns, [&](const Concern& concern) {
      return concern.kind == ConcernKind::inconclusive && concern.text.starts_with(mark.name);
    });
  }

  void await(const ItemMark& mark) const {
    if (has_own_score_) return grade_.by_hand.overridden.push_back(mark.result.name);
    grade_.unmarked.push_back(mark.result.name);
    grade_.by_hand.is_pending = true;
    if (mark.doubt.empty()) return;
    grade_.concerns.push_back({ConcernKind::unmarked, formatted("look again at the mark of {} for {}: {}",
                                                                number_text(mark.result.score.value_or(0)),
                                                                mark.result.name, mark.doubt)});
  }

  Grade& grade_;
  const std::vector<Adjustment>& rows_;
  std::string submission_;
  MarkSet entries_;
  bool has_own_score_;                     // From the adjustments, so that no mark matters.
  std::map<std::string, double> columns_;  // The adjustments' marks that nothing has taken yet.
};

void warn_of_awaited(const std::vector<Grade>& grades, const std::string& command,
                     std::vector<Concern>& warnings) {
  std::map<std::string, int> counts;
  for (const Grade& grade : grades) {
    for (const std::string& name : grade.unmarked) ++counts[name];
  }
  for (const auto& [name, count] : counts) {
    warnings.push_back({ConcernKind::unmarked, formatted("{} awaits marking by hand for {}, and until then "
                                                         "no score of theirs goes into the gradebook: run {}",
                                                         name, count_of(count, "student"), command)});
  }
}

void warn_of_strays(const std::vector<Grade>& grades, const ClassMarks& marks, const std::string& command,
                    std::vector<Concern>& warnings) {
  std::set<std::string> with_work;
  for (const Grade& grade : grades) {
    if (grade.student->load) with_work.insert(grade.student->id);
  }
  std::map<std::string, std::set<std::string>> students_by_item;
  for (const std::string& id : marks.all().students()) {
    const MarkSet entries = marks.all().of(id).standing();
    if (!entries.empty() && !with_work.contains(id)) {
      warnings.push_back(
          {ConcernKind::bad_mark,
           formatted("{} has no work in the results; the marks are kept, and count again if it comes back",
                     id)});
    }
    for (const MarkEntry* entry : entries) {
      if (!entry->item.empty() && !named<Check>(entry->item) &&
          find_named(marks.rubric(), entry->item) == nullptr)
        students_by_item[entry->item].insert(id);
    }
  }
  for (const auto& [item, students] : students_by_item) {
    warnings.push_back({ConcernKind::bad_mark,
                        formatted("{} is no longer in the rubric, so the marks of {} for it are kept and not "
                                  "counted; if it has a new name, run {} --rename {} --to NAME",
                                  item, count_of(students.size(), "student"), command, shell_word(item))});
  }
}

}  // namespace

void take_marks(Grade& grade, const std::vector<Adjustment>& rows, const ClassMarks& marks,
                const ResultsFolder& folder) {
  if (!grade.has_points()) return;
  MarkTaker taker(grade, rows, marks);
  taker.take_requirements(undecided_for(grade.student->id, grade.summary, folder));
  taker.take_rubric(marks.rubric());
  taker.take_comments();
  taker.note_unused_columns();
}

std::vector<std::string> mark_columns(const Roll& roll) {
  std::vector<std::string> columns = roll.parts;
  std::erase_if(columns, [](const std::string& part) { return !named<Check>(part); });
  for (const RubricItem& item : roll.rubric) columns.push_back(lower_case(item_column(item.name)));
  return columns;
}

std::vector<Concern> warnings_on_marks(const std::vector<Grade>& grades, const ClassMarks& marks,
                                       const ResultsFolder& folder) {
  const std::string command = "mazegrade mark " + shell_word(folder.path().native());
  std::vector<Concern> warnings;
  if (const std::uint64_t lost = marks.log().lost_saves(); lost > 0) {
    warnings.push_back(
        {ConcernKind::bad_mark,
         formatted(
             "both files in {} are damaged, and {} cannot be read; put back a copy, or look over the marks",
             folder.marks().native(), count_of(lost, "save"))});
  }
  warn_of_awaited(grades, command, warnings);
  warn_of_strays(grades, marks, command, warnings);
  return warnings;
}

}  // namespace mazegrade
