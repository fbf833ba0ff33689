#include "gradebook/gradebook.hpp"

#include <algorithm>
#include <cmath>

#include "gradebook/roster.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

Csv read_export(const fs::path& path, const Download& download) {
  std::optional<Csv> csv = read_csv(path, [](const CsvRow& row) { return form_of(row) != nullptr; });
  if (!csv && download.layout == "Moodle")
    csv = read_csv(path, [](const CsvRow& row) { return row.cells.size() >= 7; });
  if (csv) return std::move(*csv);
  refuse_line(path.native(), 1, "there is no header row of a gradebook",
              "give the export of Canvas, Moodle, Blackboard or Brightspace with its headings unchanged, "
              "or a CSV file with the columns id and name");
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
    : csv_(read_export(path, download)) {
  const Form* known = form_of(csv_.header);
  const Form& form = known != nullptr ? *known : translated_worksheet();
  require_even_rows(path, csv_);
  column_ = choose_column(path, csv_.header, form, column);
  const std::string_view total = total_of(csv_, column_);
  total_ = csv_number(total);
  has_decimal_comma_ = contains(total, ",") || (csv_.separator == ';' && !contains(total, "."));
  find_rows(form, download);
}

void Gradebook::find_rows(const Form& form, const Download& download) {
  const Roster roster(csv_, form);
  std::map<std::size_t, std::vector<const Student*>> claims;
  std::set<std::size_t> spoken_for;
  std::set<std::string> ids;
  for (const Student& student : download.students) {
    ids.insert(student.id);
    const Match match = roster.match(student, download.layout);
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

void Gradebook::lend_names(Download& download) const {
  for (Student& student : download.students) {
    const auto name = names_.find(student.id);
    if (name != names_.end() && !name->second.empty()) student.name = name->second;
  }
}

// The new cell, in the manner of the old one, after any separators that a short row lacks.
std::string Gradebook::spelled(double score, const CsvRow& row) const {
  const std::string number = replace_all(number_text(score), ".", has_decimal_comma_ ? "," : ".");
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
  const double total = total_.value_or(0);
  const double factor = scale && total > 0 && max_score > 0 ? total / max_score : 1;
  if (scale && total <= 0)
    warn(formatted("\"{}\" has no total to scale to, so it holds plain scores", column()));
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
    const double score = std::round(scores.at(id) * factor * 100) / 100;
    if (is_exempt(row[column_])) {
      warn(formatted("{} keeps the mark {}, and not the score {}", id, row[column_], number_text(score)));
      continue;
    }
    if (total > 0 && score > total && score > max_score * factor)
      warn(formatted("{} has {}, above the column's total, which an LMS may cap or skip", id,
                     number_text(score)));
    replaced += csv_number(row[column_]).value_or(score) != score ? 1 : 0;
    const CsvCell& cell = row.cells[std::min(column_, row.cells.size() - 1)];
    text.append(csv_.text, copied, (column_ < row.cells.size() ? cell.begin : cell.end) - copied);
    text += spelled(score, row);
    copied = cell.end;
  }
  if (replaced > 0) warn(formatted("replaced {} in \"{}\"", count_of(replaced, "earlier grade"), column()));
  filled.bytes = encode_text_like(csv_.bytes, text.append(csv_.text, copied));
  return filled;
}

}  // namespace mazegrade
