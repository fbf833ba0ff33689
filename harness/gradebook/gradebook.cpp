#include "gradebook/gradebook.hpp"

#include <algorithm>

#include "gradebook/conversion.hpp"
#include "gradebook/numbers.hpp"
#include "gradebook/roster.hpp"
#include "gradebook/worksheet.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

[[noreturn]] void refuse_export(const fs::path& path) {
  refuse_line(path.native(), 1, "there is no header row of a gradebook",
              "give the export of Canvas, Moodle, Blackboard or Brightspace with its headings unchanged, "
              "or a CSV file with the columns id and name. A Moodle worksheet in another language must have "
              "its columns in Moodle's order, and a maximum in points");
}

Csv read_export(const fs::path& path) {
  std::optional<Csv> csv = read_csv(path, [](const CsvRow& row) { return form_of(row) != nullptr; });
  if (!csv) csv = read_csv(path, could_head_worksheet);
  if (!csv) refuse_export(path);
  return std::move(*csv);
}

// A translated worksheet may pass for the teacher's own table, as "Username" is a word in many languages.
CsvRow header_in_english(const Csv& csv, const Download& download) {
  const Form* form = form_of(csv.header);
  const bool may_be_translated = form == nullptr || (form->lms.empty() && download.layout == "Moodle");
  return may_be_translated ? worksheet_header_in_english(csv, download).value_or(csv.header) : csv.header;
}

// A row that is longer than the header has its cells in the wrong columns.
void require_even_rows(const fs::path& path, const Csv& csv) {
  for (const CsvRow& row : csv.rows) {
    for (std::size_t column = csv.header.cells.size(); column < row.cells.size(); ++column) {
      if (row[column].empty()) continue;
      refuse_line(path.native(), row.line, "this row has more cells than the header",
                  "put quotation marks around a cell that holds a comma, or export the gradebook again");
    }
  }
}

// Canvas adds one to every course in which a teacher has tried the student's view.
bool is_test_student(const Student& person) {
  return person.name == "Student, Test" || person.name == "Test Student";
}

bool is_exempt(std::string_view cell) {
  const std::string word = lower_case(cell);
  return word == "ex" || word == "exempt" || word == "n/a";
}

}  // namespace

Gradebook::Gradebook(const fs::path& path, const std::string& column, const Download& download)
    : csv_(read_export(path)),
      english_header_(header_in_english(csv_, download)),
      form_(form_of(english_header_)) {
  if (form_ == nullptr) refuse_export(path);
  require_even_rows(path, csv_);
  column_ = choose_column(path, csv_.header, english_header_, *form_, column);
  find_rows(download);
}

void Gradebook::find_rows(const Download& download) {
  const Roster roster(csv_, english_header_, *form_);
  std::map<std::size_t, std::vector<const Student*>> claims;
  std::set<std::size_t> spoken_for;
  std::set<std::string> ids;
  for (const Student& student : download.students) {
    ids.insert(student.id);
    const Match match = roster.match(student, student.layout.empty() ? download.layout : student.layout);
    spoken_for.insert(match.rows.begin(), match.rows.end());
    if (match.doubt.empty()) {
      for (const std::size_t row : match.rows) claims[row].push_back(&student);
      if (match.rows.size() == 1) names_[student.id] = roster.people().at(*match.rows.begin()).name;
    } else {
      unmatched_[student.id] = formatted("{} {}", label_of(student.id, student.name), match.doubt);
    }
  }
  for (const auto& [row, students] : claims) {
    if (students.size() == 1) {
      owners_[row] = students.front()->id;
      if (form_->lms == "Moodle" && is_draft(csv_.rows[row], column_)) drafts_.insert(owners_[row]);
      continue;
    }
    for (const Student* student : students) {
      const Student* other = student == students.front() ? students.back() : students.front();
      unmatched_[student->id] = formatted("{} matches line {} of the gradebook, and so does {}",
                                          label_of(student->id, student->name), csv_.rows[row].line,
                                          label_of(other->id, other->name));
    }
  }
  for (const auto& [row, person] : roster.people()) {
    if (spoken_for.contains(row) || is_test_student(person)) continue;
    missing_.emplace_back(person).id = owners_[row] = new_id(person.id, ids);
  }
}

std::vector<std::string> Gradebook::remarks_on(const std::string& id) const {
  if (unmatched_.contains(id)) return {unmatched_.at(id)};
  if (drafts_.contains(id))
    return {"the work that was graded is a draft, which was never submitted in Moodle"};
  return {};
}

std::map<std::string, WorksheetTimes> Gradebook::times() const {
  if (form_->download_id != "identifier") return {};
  const std::vector<WorksheetTimes> rows = worksheet_times(csv_, english_header_, column_);
  std::map<std::string, WorksheetTimes> times;
  // The members of a group share one submission, and so the latest extension.
  for (const auto& [row, id] : owners_) {
    WorksheetTimes& own = times[id];
    if (!own.submitted) own.submitted = rows[row].submitted;
    if (!own.extension || is_before(own.extension, rows[row].extension)) own.extension = rows[row].extension;
    if (!own.due || is_before(own.due, rows[row].due)) own.due = rows[row].due;
  }
  return times;
}

void Gradebook::lend_names(Download& download) const {
  for (Student& student : download.students) {
    const auto name = names_.find(student.id);
    if (name != names_.end() && !name->second.empty()) student.name = name->second;
  }
}

// Empty if the cell can take the score. Moodle skips a grade above the total, and Brightspace may cap it.
std::string Gradebook::reason_to_keep(const CsvRow& row, double score, double total) const {
  if (is_exempt(row[column_]))
    return formatted("keeps the mark {}, and not the score {}", row[column_], number_text(score));
  if (is_locked(row, english_header_))
    return formatted(
        "does not get the score {}: the grade cannot be changed, as it is locked or overridden in Moodle's "
        "gradebook",
        number_text(score));
  if (total > 0 && score > total && (form_->lms == "Moodle" || form_->lms == "Brightspace")) {
    return formatted(
        "does not get the score {}: it is above the column's maximum of {}, so enter it in {} or adjust it",
        number_text(score), number_text(total), form_->lms);
  }
  return "";
}

// The new cell, in the manner of the old one, after any separators that a short row lacks.
std::string Gradebook::spelled(double score, char decimal_mark, const CsvRow& row) const {
  const std::string number = replace_all(number_text(score), ".", {&decimal_mark, 1});
  const bool is_there = column_ < row.cells.size();
  const bool is_quoted = (is_there && csv_.text[row.cells[column_].begin] == '"') ||
                         number.find(csv_.separator) != std::string::npos;
  return std::string(is_there ? 0 : column_ + 1 - row.cells.size(), csv_.separator) +
         (is_quoted ? formatted("\"{}\"", number) : number);
}

FilledGradebook Gradebook::fill(const std::map<std::string, double>& scores, double max_score,
                                bool scale) const {
  FilledGradebook filled;
  const auto warn = [&](const std::string& line) { filled.warnings.push_back(printable_line(line)); };
  const Conversion convert = conversion_for(csv_, english_header_, column_, max_score, scale);
  if (!convert.obstacle.empty()) {
    warn(formatted("no score was written into \"{}\": {}", column(), convert.obstacle));
    filled.bytes = csv_.bytes;
    return filled;
  }
  const double total = convert.total;
  if (!scale && total > 0 && number_text(total) != number_text(max_score)) {
    warn(formatted("\"{}\" is out of {} and the suite out of {}; --scale converts the scores", column(),
                   number_text(total), number_text(max_score)));
  }

  std::string text;
  std::size_t copied = 0;
  int replaced = 0;
  for (const auto& [index, id] : owners_) {
    if (!scores.contains(id)) continue;
    const CsvRow& row = csv_.rows[index];
    const double score = convert(scores.at(id));
    if (const std::string reason = reason_to_keep(row, score, total); !reason.empty()) {
      warn(formatted("{} {}", id, reason));
      continue;
    }
    if (total > 0 && score > total)
      warn(formatted("{} has {}, above the column's total, as extra credit", id, number_text(score)));
    replaced += read_number(row[column_]).value().value_or(score) != score ? 1 : 0;
    const CsvCell& cell = row.cells[std::min(column_, row.cells.size() - 1)];
    text.append(csv_.text, copied, (column_ < row.cells.size() ? cell.begin : cell.end) - copied);
    text += spelled(score, convert.decimal_mark, row);
    copied = cell.end;
    ++filled.cells;
  }
  if (replaced > 0) warn(formatted("replaced {} in \"{}\"", count_of(replaced, "earlier grade"), column()));
  filled.bytes = encode_text_like(csv_.bytes, text.append(csv_.text, copied));
  return filled;
}

}  // namespace mazegrade
