#include "marking/marks_rows.hpp"

#include <cmath>

#include "gradebook/csv.hpp"
#include "gradebook/numbers.hpp"
#include "marking/marks_csv.hpp"
#include "marking/work_view.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

bool is_header_of_marks(const CsvRow& row) {
  const auto has = [&](std::string_view name) {
    return std::ranges::any_of(row.cells, [&](const CsvCell& cell) { return lower_case(cell.text) == name; });
  };
  return has("id") && (has("item") || has("comment"));
}

class MarkRowReader {
 public:
  MarkRowReader(const fs::path& file, const CsvRow& header, const MarkedClass& marked)
      : file_(file), header_(header), marked_(marked), row_(&header) {
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
      const std::string name = replace_all(lower_case(header[column]), " ", "_");
      if (name.empty()) continue;
      if (!is_among(name, marks_columns))
        refuse(formatted("there is no such column as {}", excerpt(header[column])),
               "start from a file that --export wrote");
      if (!columns_.emplace(name, column).second)
        refuse(formatted("the column {} is there twice", name), "keep one of them");
    }
    for (const TeamSubmission& team : marked.teams()) {
      for (const Student& member : team.members) teams_[member.id] = &team;
    }
    for (const std::string& id : marked.marks().all().students()) teams_.emplace(id, nullptr);
  }

  // Any item's row of an export tells which submission the marker had.
  void note_submission(const CsvRow& row) {
    row_ = &row;
    check_cells();
    const std::string student = id();
    const std::optional<RowRef> ref = read_ref(cell("ref"), student);
    const TeamSubmission* team = student.empty() ? nullptr : teams_.at(student);
    if (!ref || team == nullptr) return;
    if (!ref->newer_submission.empty()) exported_[team] = ref->newer_submission;
    if (find_named(marked_.marks().rubric(), cell("item")) != nullptr)
      exported_.emplace(team, ref->submission);
  }

  // A comment that is typed into the row of a mark is an entry of its own.
  void read(const CsvRow& row, std::vector<MarkRow>& rows) {
    row_ = &row;
    MarkRow mark{.line = row.line, .id = id()};
    if (!mark.id.empty()) mark.team = teams_.at(mark.id);
    const RowRef ref = read_ref(cell("ref"), mark.id).value_or(RowRef());
    MarkEntry& entry = mark.entry;
    entry.submission = ref.submission;
    entry.marker = one_line(cell("marker"));
    entry.removed = is_removal();
    const bool has_item = !cell("item").empty();
    if (!has_item && !(cell("deduction") + cell("points")).empty())
      refuse("the item is empty", "name the item of the rubric that this is for");
    if (!cell("comment").empty() || !ref.comment_id.empty()) rows.push_back(with_comment(mark, ref));
    if (!has_item) return;
    if (ref.comment_id.empty()) entry.history = ref.history;
    read_mark(mark);
    if (entry.submission.empty()) entry.submission = submission_of(mark);
    mark.newer_submission = ref.newer_submission;
    mark.is_confirmed = is_unflagged() && !ref.newer_submission.empty() && !entry.removed;
    if (!entry.removed || !entry.history.empty() || is_removal()) rows.push_back(std::move(mark));
  }

 private:
  [[noreturn]] void refuse(std::string_view cause, std::string_view help) const {
    refuse_line(file_.native(), row_->line, printable_line(cause), help);
  }

  // Less the apostrophe that keeps a spreadsheet from running it.
  std::string cell(const std::string& name) const {
    const auto column = columns_.find(name);
    const std::string text(column == columns_.end() ? "" : (*row_)[column->second]);
    const bool is_escaped = text.starts_with('\'') && csv_line({text}) == csv_line({text.substr(1)});
    return text.substr(is_escaped ? 1 : 0);
  }

  void check_cells() const {
    for (std::size_t column = 0; column < row_->cells.size(); ++column) {
      const std::string_view text = (*row_)[column];
      if (!text.empty() && header_[column].empty())
        refuse(formatted("{} stands under no heading", excerpt(text)),
               "put quotation marks around a cell that holds a comma");
      if (printable(text) != text) refuse("a cell is not plain UTF-8 text", "save the file as \"CSV UTF-8\"");
    }
  }

  std::string id() const {
    std::string id = teams_.contains(cell("id")) ? cell("id") : composed(without_zero_decimals(cell("id")));
    if (teams_.contains(id) || (id.empty() && !cell("deduction").empty() && cell("comment").empty()))
      return id;
    if (id.empty()) refuse("the id is empty", "copy the student's id from grades.csv");
    // A spreadsheet drops the zeros before a number, and the ref tells whether it did.
    for (std::string padded = '0' + id; padded.size() < 20; padded.insert(0, "0")) {
      if (teams_.contains(padded) && read_ref(cell("ref"), padded)) return padded;
    }
    refuse(formatted("nobody with the id {} has work in the results", excerpt(id)),
           "use the ids of grades.csv");
  }

  bool is_removal() const {
    const std::string word = lower_case(cell("remove"));
    if (!is_among(word, {"", "no", "yes", "y", "x"}))
      refuse(formatted("remove cannot be {}", excerpt(word)), "write yes, or leave it empty");
    return !is_among(word, {"", "no"});
  }

  bool is_unflagged() const {
    const std::string flag = cell("flag");
    if (!flag.empty() && !flag.starts_with(flag_opening))
      refuse(formatted("flag cannot be {}", excerpt(flag)),
             "empty the cell if the mark stands, or leave it as it was");
    return flag.empty() && columns_.contains("flag");
  }

  std::optional<double> number(const std::string& name) const {
    if (cell(name).empty()) return std::nullopt;
    const std::optional<double> value = read_number(cell(name)).value();
    if (!value)
      refuse(formatted("{} under {} is not a clear number", excerpt(cell(name)), name),
             "write it as 8 or 7.5, with at most two decimals");
    return value;
  }

  // For a row with no ref. The latest submission comes last, since the file may be older than that.
  std::string submission_of(const MarkRow& mark) const {
    if (exported_.contains(mark.team)) return exported_.at(mark.team);
    if (const MarkEntry* here = known_for(mark, marked_).on_subject_of(mark.entry)) return here->submission;
    return mark.team == nullptr ? "" : mark.team->submission;
  }

  // For a row that does not say. Points that are here already stay out of what they were out of.
  std::optional<double> out_of(const MarkRow& mark, std::optional<double> in_suite) const {
    const MarkEntry* here = known_for(mark, marked_).standing().on_subject_of(mark.entry);
    const bool is_here = here != nullptr && number_text(here->points) == number_text(mark.entry.points);
    return is_here ? here->in_suite : in_suite;
  }

  MarkRow with_comment(MarkRow mark, const RowRef& ref) const {
    MarkEntry& entry = mark.entry;
    const int line = cell("line").empty() ? 0 : number_in<int>(cell("line")).value_or(-1);
    if (line < 0 || (line > 0 && cell("file").empty()))
      refuse("the line is not one of a file", "give a file and a line's number, or neither");
    entry.kind = EntryKind::comment;
    entry.comment = {cell("file"), line, text_of_comment()};
    entry.removed = entry.removed || entry.comment.message.empty();
    entry.name = ref.comment_id;
    if (!ref.newer_submission.empty()) entry.submission = ref.newer_submission;
    if (!entry.name.empty()) entry.history = ref.history;
    if (entry.name.empty()) entry.name = hash_of({cell("file"), cell("line"), cell("comment")}).substr(0, 12);
    if (entry.submission.empty()) entry.submission = submission_of(mark);
    if (entry.removed || entry.comment.file.empty() || mark.team == nullptr) return mark;

    const MarkEntry* known = marked_.entries_of(*mark.team).on_subject_of(entry);
    if (known != nullptr && known->comment.file == entry.comment.file && known->comment.line == line) {
      entry.quote = known->quote;
    } else if (entry.submission == mark.team->submission) {
      const auto texts = source_texts(marked_, *mark.team);
      const auto text = texts.find(entry.comment.file);
      if (text == texts.end() || (line > 0 && !quoted_line(text->second, line))) {
        refuse(formatted("the submission has no {}", text == texts.end() ? "file " + entry.comment.file
                                                                         : formatted("line {} there", line)),
               formatted("its files are in {}", marked_.folder().sources(mark.id).native()));
      }
      entry.quote = quoted_line(text->second, line).value_or("");
    }
    return mark;
  }

  std::string text_of_comment() const try {
    return comment_text(cell("comment"));
  } catch (const InputError&) {
    refuse("the comment is too long", "split it in two");
  }

  // Null for an item that has left the rubric, whose marks are kept.
  const RubricItem* item_of(MarkRow& mark) const {
    const TeamSubmission nobody;
    std::vector<std::string> known;
    for (const RubricItem* item : marked_.items_of(mark.team == nullptr ? nobody : *mark.team)) {
      if (case_folded(item->name) == case_folded(cell("item"))) return item;
      known.push_back(item->name);
    }
    if (!mark.entry.history.empty()) return nullptr;
    refuse(formatted("there is nothing named {} to mark", excerpt(cell("item"))),
           "the items are: " + join(known, ", "));
  }

  void read_mark(MarkRow& mark) const {
    MarkEntry& entry = mark.entry;
    const RubricItem* item = item_of(mark);
    const std::optional<double> points = number("points");
    entry.item = item == nullptr ? cell("item") : item->name;
    entry.name = one_line(cell("deduction"));
    if (entry.name.empty()) {
      entry.removed = entry.removed || !points;
      entry.points = points.value_or(0);
      const double most =
          number("out_of").value_or(out_of(mark, std::nullopt).value_or(item == nullptr ? 0 : item->points));
      entry.in_suite = most;
      if (entry.points < 0 || entry.points > most + 0.005)
        refuse(formatted("{} is not from 0 to {}", cell("points"), number_text(most)),
               "give the points before any deduction");
      return;
    }
    if (contains(entry.name, "/") || entry.name.size() > 100)
      refuse("this is no name for a deduction", "use at most 100 bytes, with no /");
    for (const Deduction& known : item == nullptr ? std::vector<Deduction>() : item->deductions) {
      if (case_folded(known.name) == case_folded(entry.name)) entry.name = known.name;
    }
    if (points) mark.price = std::abs(*points);
    entry.kind = mark.id.empty() ? EntryKind::price : EntryKind::deduction;
    if (entry.kind == EntryKind::deduction) return;
    if (!entry.removed && (!points || (item != nullptr && std::abs(*points) > item->points)))
      refuse("a row with no id sets what a deduction takes off, and this one has no points that fit",
             "give it points, or an id");
    entry.points = mark.price.value_or(0);
    entry.in_suite = entry.history.empty()
                         ? out_of(mark, marked_.marks().price_in_suite(entry.item, entry.name))
                         : number("out_of");
  }

  const fs::path& file_;
  const CsvRow& header_;
  const MarkedClass& marked_;
  const CsvRow* row_;
  std::map<std::string, std::size_t> columns_;
  std::map<std::string, const TeamSubmission*> teams_;     // By id.
  std::map<const TeamSubmission*, std::string> exported_;  // The submission that each had at the export.
};

}  // namespace

MarkSet known_for(const MarkRow& row, const MarkedClass& marked) {
  return row.team == nullptr ? marked.marks().all().of(row.id) : marked.entries_of(*row.team);
}

std::vector<MarkRow> read_mark_rows(const fs::path& file, const MarkedClass& marked) {
  const std::optional<Csv> csv = read_csv(file, is_header_of_marks);
  if (!csv) {
    refuse_line(
        file.native(), 1, "there is no header row with the columns id and item",
        "start from a file that --export wrote; one with a column for each item is for grade --adjust");
  }
  MarkRowReader reader(file, csv->header, marked);
  for (const CsvRow& row : csv->rows) reader.note_submission(row);
  std::vector<MarkRow> rows;
  for (const CsvRow& row : csv->rows) reader.read(row, rows);
  return rows;
}

}  // namespace mazegrade
