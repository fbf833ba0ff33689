#include "gradebook/csv.hpp"
#include "marking/marks_csv.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

std::string opening_of_ref(std::string_view id) { return 'r' + hash_of({id}).substr(0, 6); }

// A deduction's points are below 0, so that a student's rows add up to the mark.
std::string points_cell(const MarkEntry& entry, const ClassMarks& marks) {
  if (entry.removed || entry.kind == EntryKind::comment) return "";
  if (entry.kind == EntryKind::points) return number_text(entry.points);
  if (entry.kind == EntryKind::price) return number_text(0 - entry.points);
  const RubricItem* item = find_named(marks.rubric(), entry.item);
  const Deduction* deduction = item == nullptr ? nullptr : find_named(item->deductions, entry.name);
  return deduction == nullptr ? "" : number_text(0 - deduction->points);
}

// With a `newer_submission`, the row can confirm the mark for that one.
std::string row_for(const MarkEntry& entry, const Student& student, const ClassMarks& marks,
                    const std::string& doubt = "", const std::string& newer_submission = "") {
  const bool is_comment = entry.kind == EntryKind::comment;
  const Finding& comment = entry.comment;
  const std::string flag = formatted("{}: {}{}", flag_opening, doubt,
                                     newer_submission.empty() ? "" : "; change the mark or empty this cell");
  return csv_line({student.id, student.name, entry.item, is_comment ? "" : entry.name,
                   points_cell(entry, marks), entry.in_suite ? number_text(*entry.in_suite) : "",
                   comment.file, comment.line > 0 ? std::to_string(comment.line) : "", comment.message,
                   entry.removed && entry.kind != EntryKind::points ? "yes" : "",
                   doubt.empty() || entry.removed ? "" : flag, entry.marker,
                   ref_text({entry.submission, is_comment ? entry.name : "", entry.history, newer_submission},
                            student.id)});
}

std::string rows_for(const TeamSubmission& team, const MarkedClass& marked) {
  Student named = team.first();
  if (team.members.size() > 1) named.name = named.group;
  MarkSet entries = marked.entries_of(team);
  std::vector<MarkEntry> blanks;
  std::map<std::string, std::string> doubts;  // By item.
  for (const RubricItem* item : marked.items_of(team)) {
    doubts[item->name] = mark_on(*item, entries, team.submission).doubt;
    if (entries.on_subject_of({.item = item->name}) == nullptr)
      blanks.push_back(
          {.item = item->name, .removed = true, .in_suite = item->points, .submission = team.submission});
  }
  for (const MarkEntry& blank : blanks) entries.push_back(&blank);
  std::ranges::stable_sort(entries, {}, [](const MarkEntry* entry) {
    return std::tuple(entry->item.empty(), std::string_view(entry->item), entry->kind);
  });
  std::string rows;
  for (const MarkEntry* entry : entries) {
    const std::string& doubt = doubts[entry->item];
    const bool can_move_on =
        entry->submission != team.submission && !entry->item.empty() && (entry->removed || !doubt.empty());
    rows += row_for(*entry, named, marked.marks(), doubt, can_move_on ? team.submission : "");
  }
  return rows;
}

}  // namespace

std::string marks_csv(const MarkedClass& marked) {
  const ClassMarks& marks = marked.marks();
  std::string text = csv_line({marks_columns.begin(), marks_columns.end()});
  for (const MarkEntry* price : marks.all().prices()) text += row_for(*price, {}, marks);
  std::set<std::string> listed;
  for (const TeamSubmission& team : marked.teams()) {
    text += rows_for(team, marked);
    for (const Student& member : team.members) listed.insert(member.id);
  }
  for (const std::string& id : marks.all().students()) {
    if (listed.contains(id)) continue;
    for (const MarkEntry* entry : marks.all().of(id)) text += row_for(*entry, {.id = id}, marks);
  }
  return text;
}

void export_marks(const MarkedClass& marked, const fs::path& file) {
  if (fs::is_regular_file(file) && fs::file_size(file) > 0 && !is_imported(marked, file)) {
    throw InputError(
        formatted("{}: is there already, and holds what the results do not\nhelp: import it, remove it, or "
                  "name another file",
                  file.native()));
  }
  write_file(file, marks_csv(marked));
}

std::string ref_text(const RowRef& ref, std::string_view id) {
  return formatted("{}_{}_{}_{}_{}", opening_of_ref(id), ref.submission, ref.newer_submission, ref.comment_id,
                   join(ref.history, "."));
}

std::optional<RowRef> read_ref(std::string_view text, std::string_view id) {
  const std::vector<std::string_view> parts = split(text, '_');
  if (parts.size() != 5 || parts[0] != opening_of_ref(id) ||
      text.find_first_not_of("0123456789abcdef._", 1) != std::string_view::npos)
    return std::nullopt;
  RowRef ref{.submission = std::string(parts[1]),
             .comment_id = std::string(parts[3]),
             .newer_submission = std::string(parts[2])};
  for (const std::string_view stamp : split(parts[4], '.')) {
    if (!stamp.empty()) ref.history.emplace_back(stamp);
  }
  return ref;
}

}  // namespace mazegrade
