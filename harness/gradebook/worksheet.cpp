// The columns are those of Moodle's gradingtable.php, in its order: identifier, [name, e-mail and the like],
// status, [group], [marker], grade, maximum grade, [workflow state], whether the grade can be changed, times.
#include "gradebook/worksheet.hpp"

#include <algorithm>
#include <set>

#include "deadline/written_time.hpp"
#include "gradebook/forms.hpp"
#include "gradebook/numbers.hpp"
#include "gradebook/time_cells.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

bool is_no(std::string_view cell) {
  return is_among(case_folded(cell),
                  {"no", "non", "não", "nein",   "nee",    "nej",    "nei",   "ei",   "ez",  "nie",
                   "ne", "nē",  "nem", "nu",     "hayır",  "нет",    "ні",    "не",   "όχι", "לא",
                   "لا", "خیر", "否",  "いいえ", "아니오", "아니요", "không", "tidak"});
}

// "Participant 5123"
bool is_identifier(std::string_view cell) {
  return !cell.empty() && !is_digits(cell) && is_digits(cell.substr(cell.size() - 1));
}

// A grade comes before the maximum, which is the same for everyone, and after that come words. The teacher
// may have added a row, or typed words for a grade.
bool is_grade_column(const Csv& csv, std::size_t column) {
  std::set<std::string_view> maxima;
  bool takes_numbers = false;
  for (const CsvRow& row : csv.rows) {
    if (!is_identifier(row[0])) continue;
    if (read_number(row[column + 2]).is_number()) return false;
    maxima.insert(row[column + 1]);
    takes_numbers = takes_numbers || row[column].empty() || read_number(row[column]).is_number();
  }
  return takes_numbers && maxima.size() == 1 && read_number(*maxima.begin()).is_number();
}

// In any language, it is the first column of times after the grade.
std::optional<std::size_t> submission_column(const Csv& csv, const CsvRow& header, std::size_t grade) {
  if (column_headed(header, "last modified (grade)"))
    return column_headed(header, "last modified (submission)");
  std::vector<std::size_t> columns;
  for (std::size_t column = grade + 2; column < header.cells.size(); ++column) {
    const auto is_time = [&](const CsvRow& row) {
      return row[column] == "-" || read_written_time(row[column], DateOrder::day_first).time;
    };
    if (std::ranges::any_of(csv.rows, is_time)) columns.push_back(column);
  }
  // The last is that of the grade, and there is no other where nothing is handed in online.
  if (columns.size() > 1) return columns.front();
  return column_headed(header, "last modified (submission)");
}

// The status may end "Extension granted until: Tuesday, 3 November 2026, 11:59 PM".
std::optional<Timestamp> extension_in(const CsvRow& row, std::size_t grade) {
  for (std::size_t column = 1; column < grade; ++column) {
    const std::string status = replace_all(row[column], "：", ": ");
    const std::size_t colon = status.rfind(": ");
    if (colon == std::string::npos) continue;
    const std::string rest = status.substr(colon + 2);
    if (const auto time = read_written_time(rest.substr(0, rest.find(" - "))).time) return time;
  }
  return {};
}

}  // namespace

bool could_head_worksheet(const CsvRow& row) {
  return std::ranges::count_if(row.cells, [](const CsvCell& cell) { return !cell.text.empty(); }) >= 7;
}

std::optional<CsvRow> worksheet_header_in_english(const Csv& csv, const Download& download) {
  if (!could_head_worksheet(csv.header)) return {};
  std::vector<std::size_t> grades;
  for (std::size_t column = 2; column + 1 < csv.header.cells.size(); ++column) {
    if (is_grade_column(csv, column)) grades.push_back(column);
  }
  if (grades.size() != 1) return {};
  const std::size_t grade = grades.front();

  std::set<std::string> names;
  for (const Student& student : download.students) names.insert(plain_letters_of(student.name));
  names.erase("");
  CsvRow header{csv.header.line, std::vector<CsvCell>(csv.header.cells.size())};
  const auto name_first = [&](const char* heading, std::size_t from, std::size_t to, const auto& is_sign) {
    for (std::size_t column = from; column < to; ++column) {
      if (std::ranges::none_of(csv.rows, [&](const CsvRow& row) { return is_sign(row[column]); })) continue;
      header.cells[column].text = heading;
      return;
    }
  };
  header.cells[0].text = "identifier";
  header.cells[grade].text = "grade";
  header.cells[grade + 1].text = "maximum grade";
  name_first("group", std::max<std::size_t>(2, grade - 2), grade,
             [&](std::string_view cell) { return names.contains(plain_letters_of(cell)); });
  // Under blind marking, the status follows the identifier.
  if (grade > 2 && header[2] != "group") header.cells[1].text = "full name";
  name_first("email address", 2, grade - 1, [](std::string_view cell) { return contains(cell, "@"); });
  name_first("grade can be changed", grade + 2, std::min(grade + 4, header.cells.size()), is_no);
  return header;
}

std::vector<WorksheetTimes> worksheet_times(const Csv& csv, const CsvRow& english_header,
                                            std::size_t column) {
  const std::optional<std::size_t> submitted = submission_column(csv, english_header, column);
  // It is there if anyone has an override, and shows the others the assignment's own date.
  const std::optional<std::size_t> due = column_headed(english_header, "due date");
  const DateOrder order = date_order_of(csv);
  std::vector<WorksheetTimes> times;
  for (const CsvRow& row : csv.rows) {
    WorksheetTimes& own = times.emplace_back(WorksheetTimes{.extension = extension_in(row, column)});
    if (submitted) own.submitted = read_written_time(row[*submitted], order).time;
    if (due) own.due = read_written_time(row[*due], order).time;
  }
  return times;
}

// The status starts "Draft (not submitted)".
bool is_draft(const CsvRow& row, std::size_t column) {
  for (std::size_t status = 1; status < column; ++status) {
    const std::string text = case_folded(row[status]);
    if (contains(text, "(") &&
        is_among(trim(std::string_view(text).substr(0, text.find('('))),
                 {"draft", "entwurf", "brouillon", "borrador", "esborrany", "rascunho", "bozza", "concept",
                  "utkast", "kladde", "luonnos", "wersja robocza", "návrh", "taslak", "черновик", "чернетка",
                  "草稿", "下書き", "초안"}))
      return true;
  }
  return false;
}

bool is_locked(const CsvRow& row, const CsvRow& english_header) {
  const std::optional<std::size_t> column = column_headed(english_header, "grade can be changed");
  return column && is_no(row[*column]);
}

}  // namespace mazegrade
