#include "marking/marks_csv.hpp"
#include "marking/marks_rows.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

// A row that nobody has edited ends in the stamp that it would be given now.
std::vector<std::string> history_of_row(const MarkEntry& entry) {
  const std::vector<std::string>& given = entry.history;
  if (!given.empty() && history_with({given.begin(), given.end() - 1}, entry).back() == given.back())
    return given;
  return history_with(given, entry);
}

bool is_typed(const MarkRow& row) { return history_of_row(row.entry) != row.entry.history; }

// A marker who confirms or changes any row of a flagged item has looked at the newer submission.
std::vector<MarkRow> with_second_looks(std::vector<MarkRow> rows) {
  std::set<std::pair<const TeamSubmission*, std::string>> looked_at;
  for (const MarkRow& row : rows) {
    if (row.is_confirmed || is_typed(row)) looked_at.emplace(row.team, row.entry.item);
  }
  for (MarkRow& row : rows) {
    if (!row.newer_submission.empty() && looked_at.contains({row.team, row.entry.item}))
      row.entry.submission = row.newer_submission;
  }
  return rows;
}

std::string subject_text(const std::string& id, const MarkEntry& entry) {
  const std::string owner = id.empty() ? "everyone" : id;
  if (entry.kind == EntryKind::comment) return owner + ", a comment";
  return formatted("{}, {}{}{}", owner, entry.item, entry.name.empty() ? "" : "/", entry.name);
}

std::string value_text(const MarkEntry& entry) {
  if (entry.removed) return "nothing";
  if (entry.kind == EntryKind::comment) return excerpt(entry.comment.message);
  return entry.kind == EntryKind::deduction ? "the deduction" : number_text(entry.points);
}

class Importer {
 public:
  Importer(const MarkedClass& marked, const fs::path& file, bool overwrites)
      : marked_(marked),
        file_(file),
        path_(printable_line(fs::weakly_canonical(file).native())),
        overwrites_(overwrites),
        new_(marked) {}

  std::vector<MarkEntry> entries_for_rows(const std::vector<MarkRow>& rows) {
    for (const MarkRow& row : rows) {
      if (row.entry.kind == EntryKind::price && !row.entry.removed)
        prices_[{row.entry.item, row.entry.name}] = row.entry.points;
    }
    std::vector<const MarkRow*> distinct;
    for (const MarkRow& row : rows) {
      if (!is_repeated(row)) distinct.push_back(&row);
    }
    for (const MarkRow* row : distinct) {
      if (is_typed(*row)) {
        check_item(*row);
        check_deduction(*row);
      }
      merge(*row);
    }
    note_unlisted(rows);
    return new_.entries();
  }

  ImportOutcome outcome() const {
    std::string account = formatted("{}: {} taken, {} the same as here, and {} older than the marks here.\n",
                                    file_.native(), count_of(taken_, "row"), known_, older_);
    if (!conflicts_.empty()) {
      account +=
          formatted("\n{}:\n{}",
                    overwrites_ ? "These had changed here too, and are now as in the file"
                                : "Conflicts, which stay as they are here; --overwrite takes the file's",
                    indented(join(conflicts_, "\n"), "  "));
    }
    if (!corrections_.empty())
      account += formatted("\nChanged since this file was last imported:\n{}",
                           indented(join(corrections_, "\n"), "  "));
    if (!unlisted_.empty()) {
      account += formatted(
          "\nMarks that the file does not list, and that stay; yes under remove takes one away:\n{}",
          indented(join(unlisted_, "\n"), "  "));
    }
    return {printable(account), !conflicts_.empty() && !overwrites_};
  }

 private:
  using Subject = std::tuple<std::string, EntryKind, std::string, std::string>;

  static Subject subject_of(const MarkRow& row, const MarkEntry& entry) {
    return {row.team == nullptr ? row.id : row.team->first().id, entry.kind, entry.item, entry.name};
  }

  bool is_repeated(const MarkRow& row) {
    const auto [first, is_new] = rows_.emplace(subject_of(row, row.entry), &row);
    if (is_new || say_the_same(first->second->entry, row.entry)) return !is_new;
    refuse_line(file_.native(), row.line,
                printable_line(formatted("line {} says otherwise of {}", first->second->line,
                                         subject_text(row.id, row.entry))),
                "keep one of the two rows; for a new comment, leave ref empty");
  }

  void check_item(const MarkRow& row) const {
    const MarkEntry& entry = row.entry;
    const TeamSubmission nobody;
    const auto is_named = [&](const RubricItem* item) { return item->name == entry.item; };
    if (entry.item.empty() || known_for(row, marked_).on_subject_of(entry) != nullptr ||
        std::ranges::any_of(marked_.items_of(row.team == nullptr ? nobody : *row.team), is_named))
      return;
    refuse_line(file_.native(), row.line, formatted("there is nothing named {} to mark", excerpt(entry.item)),
                "check the item's spelling");
  }

  // A row that a person typed may have a slip in the name, or points that it cannot set.
  void check_deduction(const MarkRow& row) const {
    const MarkEntry& entry = row.entry;
    if (entry.kind != EntryKind::deduction || entry.removed) return;
    const RubricItem* item = find_named(marked_.marks().rubric(), entry.item);
    const Deduction* here = item == nullptr ? nullptr : find_named(item->deductions, entry.name);
    const auto there = prices_.find({entry.item, entry.name});
    const std::string help =
        "a row with no id, and with the item, the deduction and its points, sets it for everyone";
    if (here == nullptr && there == prices_.end())
      refuse_line(file_.native(), row.line,
                  formatted("{} has no deduction {}", entry.item, excerpt(entry.name)), help);
    const double price = there == prices_.end() ? here->points : there->second;
    if (row.price && number_text(*row.price) != number_text(price))
      refuse_line(
          file_.native(), row.line,
          formatted("{} takes off {}, and not {}", entry.name, number_text(price), number_text(*row.price)),
          help);
  }

  // The last word here came from this path, but perhaps from another marker's file, so no comment's words are
  // replaced. A price may have been removed by an edit of the suite.
  bool corrects(const MarkEntry& entry, const MarkEntry& here) const {
    return here.typed_in == path_ && here.submission == entry.submission &&
           here.comment.message == entry.comment.message && !(here.removed && here.kind == EntryKind::price);
  }

  void merge(const MarkRow& row) {
    MarkEntry entry = row.entry;
    entry.history = history_of_row(entry);
    const MarkEntry* here = known_for(row, marked_).on_subject_of(entry);
    if (here == nullptr ? entry.removed : say_the_same(*here, entry)) {
      ++known_;
      return;
    }
    if (is_typed(row) && !row.entry.history.empty())
      entry.marker.clear();  // It names whoever gave the mark before.
    if (is_typed(row)) entry.typed_in = path_;
    const bool is_correction = here != nullptr && is_typed(row) && corrects(entry, *here);
    const bool is_older = here != nullptr && is_among(entry.history.back(), here->history);
    if (is_older && !is_correction && !(overwrites_ && is_typed(row))) {
      ++older_;
      return;
    }
    if (here != nullptr && !here->history.empty() && !is_among(here->history.back(), entry.history)) {
      if (is_correction) {
        corrections_.push_back(formatted("line {}: {}: {} in place of {}", row.line,
                                         subject_text(row.id, entry), value_text(entry), value_text(*here)));
      } else {
        conflicts_.push_back(formatted("line {}: {}: the file has {}, and the results {}{}", row.line,
                                       subject_text(row.id, entry), value_text(entry), value_text(*here),
                                       entry.submission == here->submission ? "" : " on another submission"));
        if (!overwrites_) return;
      }
      // It follows both, so that neither file brings the conflict back.
      entry.history.insert(entry.history.begin(), here->history.begin(), here->history.end());
      entry.history = history_with(entry.history, entry);
    }
    const TeamSubmission absent{.members = {{.id = row.id}}};
    new_.add(row.id.empty() ? nullptr : row.team != nullptr ? row.team : &absent, entry);
    ++taken_;
  }

  // Two people may have marked one item, or one may expect a deleted or reworded row to be gone.
  void note_unlisted(const std::vector<MarkRow>& rows) {
    std::set<std::pair<const TeamSubmission*, std::string>> seen;
    for (const MarkRow& row : rows) {
      if (row.team == nullptr || !seen.emplace(row.team, row.entry.item).second) continue;
      for (const MarkEntry* entry : known_for(row, marked_).standing()) {
        if (entry->item != row.entry.item || rows_.contains(subject_of(row, *entry))) continue;
        if (entry->kind == EntryKind::deduction) unlisted_.push_back(subject_text(row.id, *entry));
        if (entry->kind == EntryKind::comment && !entry->typed_in.empty())
          unlisted_.push_back(formatted("{}: {}", subject_text(row.id, *entry), value_text(*entry)));
      }
    }
  }

  const MarkedClass& marked_;
  const fs::path& file_;
  std::string path_;  // By this a file is known again.
  bool overwrites_;
  NewEntries new_;
  std::map<Subject, const MarkRow*> rows_;
  std::map<std::pair<std::string, std::string>, double> prices_;  // The file's, by item and deduction.
  std::vector<std::string> conflicts_;
  std::vector<std::string> corrections_;
  std::vector<std::string> unlisted_;
  int taken_ = 0;
  int known_ = 0;
  int older_ = 0;
};

}  // namespace

ImportOutcome import_marks(MarkedClass& marked, const fs::path& file, bool overwrites) {
  const std::vector<MarkRow> rows = with_second_looks(read_mark_rows(file, marked));
  Importer importer(marked, file, overwrites);
  marked.marks().save([&] { return importer.entries_for_rows(rows); });
  return importer.outcome();
}

bool is_imported(const MarkedClass& marked, const fs::path& file) try {
  const std::vector<MarkRow> rows = with_second_looks(read_mark_rows(file, marked));
  return Importer(marked, file, true).entries_for_rows(rows).empty();
} catch (const InputError&) {
  return false;
}

}  // namespace mazegrade
