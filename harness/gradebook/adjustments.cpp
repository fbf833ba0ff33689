#include "gradebook/adjustments.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "gradebook/adjustment_rows.hpp"
#include "gradebook/csv.hpp"
#include "gradebook/numbers.hpp"
#include "gradebook/time_cells.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

bool has_id_column(const CsvRow& row) {
  return row.cells.size() > 1 &&
         std::ranges::any_of(row.cells, [](const CsvCell& cell) { return lower_case(cell.text) == "id"; });
}

std::string_view without_zeros(std::string_view id) {
  return id.substr(std::min(id.find_first_not_of('0'), id.size()));
}

bool take_ending(std::string_view& text, std::string_view ending) {
  if (!text.ends_with(ending)) return false;
  text = trim(text.substr(0, text.size() - ending.size()));
  return true;
}

bool calls_a_penalty(std::string_view comment, double percent) {
  const std::string words = replace_all(case_folded(comment), " ", "");
  return std::ranges::any_of(std::array{"off", "penalty", "latepenalty", "deduct"}, [&](const char* word) {
    return contains(words, formatted("{}%{}", number_text(percent), word));
  });
}

// Someone with an extension has usually handed in nothing yet.
bool may_wait(const Adjustment& row) {
  const auto dates = std::ranges::count_if(row.dates, [](const auto& cell) { return !cell.second.empty(); });
  return dates > 0 && row.filled.size() == static_cast<std::size_t>(dates) + row.filled.count("comment");
}

class AdjustmentReader {
 public:
  AdjustmentReader(const fs::path& path, const Csv& csv, const std::vector<std::string>& ids,
                   const std::vector<std::string>& requirements, const std::optional<Deadline>& deadline)
      : path_(path),
        header_(csv.header),
        separator_(csv.separator),
        ids_(ids.begin(), ids.end()),
        requirements_(requirements) {
    const CsvRow& header = csv.header;
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
      std::string name = lower_case(header[column]);
      if (is_among(name, free_days_spellings)) name = "free_days";
      if (name.empty()) continue;
      if (!is_among(name, adjustment_columns) && !is_among(name, deadline_columns) &&
          !is_among(name, requirements)) {
        refuse(header, formatted("there is no such column as \"{}\"", header[column]),
               "after id come any of score, add, percent, comment, due, closes, submitted, free_days and the "
               "suite's requirements and rubric items; name, email and note are for your own use");
      }
      if (!columns_.emplace(name, column).second)
        refuse(header, formatted("the column {} is there twice", name), "keep one of them");
    }
    if (deadline) times_.emplace(path, csv, columns_, *deadline);
  }

  void add(const CsvRow& row, Adjustments& adjustments) const {
    require_columns_for(row);
    Adjustment adjustment{row.line,
                          amount_in(row, "score"),
                          amount_in(row, "add"),
                          percent_kept_in(row),
                          std::string(cell(row, "comment")),
                          marks_in(row)};
    adjustment.file = path_.native();
    for (const auto& [name, column] : columns_) {
      if (!row[column].empty() && !is_among(name, {"id", "name", "email", "note"}))
        adjustment.filled.insert(name);
      if (is_among(name, deadline_columns)) adjustment.dates[name] = row[column];
    }
    if (times_) times_->read(row, adjustment);
    if (adjustment.score && *adjustment.score < 0)
      refuse(row, "the score is negative", "to take points off, use the column add");
    if (printable(adjustment.comment) != adjustment.comment)
      refuse(row, "the comment is not plain UTF-8 text", "save the file as \"CSV UTF-8\"");
    add_adjustment(adjustment, adjustments[id_in(row, may_wait(adjustment))]);
  }

 private:
  [[noreturn]] void refuse(const CsvRow& row, std::string_view cause, std::string_view help) const {
    refuse_line(path_.native(), row.line, printable_line(cause.substr(0, 300)), help);
  }

  std::string_view cell(const CsvRow& row, const std::string& name) const {
    const auto column = columns_.find(name);
    return column == columns_.end() ? std::string_view() : row[column->second];
  }

  void require_columns_for(const CsvRow& row) const {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (row[column].empty() || !header_[column].empty()) continue;
      refuse(row, formatted("\"{}\" stands under no heading", row[column]),
             "put quotation marks around a cell that holds a comma");
    }
  }

  std::string id_in(const CsvRow& row, bool may_be_unknown) const {
    std::string id(cell(row, "id"));
    // As grades.csv has an id that looks like a formula.
    if (id.starts_with('\'') && !ids_.contains(id)) id.erase(0, 1);
    if (!ids_.contains(id)) id = composed(without_zero_decimals(id));
    if (ids_.contains(id)) return id;
    if (id.empty()) refuse(row, "the id is empty", "copy the student's id from grades.csv");
    const auto alike = std::ranges::find_if(ids_, [&](const std::string& known) {
      // A number may have been saved with its thousands set apart.
      const std::string typed = is_digits(known) ? letters_of(id) : id;
      return case_folded(without_zeros(known)) == case_folded(without_zeros(typed));
    });
    if (may_be_unknown && alike == ids_.end()) return id;
    refuse(
        row, formatted("no student has the id \"{}\"", id),
        alike == ids_.end()
            ? "use the ids of grades.csv; a student who handed in nothing is known only with --gradebook"
            : formatted("if you mean {}, write it so; a spreadsheet keeps zeros in a text column", *alike));
  }

  double number_from(const CsvRow& row, const std::string& name, std::string_view text) const {
    const NumberReadings readings = read_number(text);
    if (const std::optional<double> number = readings.value()) return *number;
    if (!readings.with_point || !readings.with_comma) {
      refuse(row, formatted("the {} \"{}\" is not a number", name, cell(row, name)),
             name == "percent" ? "write it as 90, \"10% off\" or \"90% kept\"" : "write it as 85, 7.5 or -2");
    }
    // Between commas, 2.125 and 87.500 have decimals, and only the likes of 1.250 could be a score in
    // thousands.
    const bool could_be_score = std::abs(*readings.with_comma) < 10'000 && text.ends_with('0');
    if (separator_ == ',' && contains(text, ".") && !could_be_score) return *readings.with_point;
    refuse(row,
           formatted("the {} in {} could mark decimals or thousands", contains(text, ",") ? "comma" : "point",
                     text),
           "write at most two decimals, and thousands with no mark");
  }

  std::optional<double> amount_in(const CsvRow& row, const std::string& name) const {
    if (cell(row, name).empty()) return {};
    return number_from(row, name, cell(row, name));
  }

  std::map<std::string, std::optional<double>> marks_in(const CsvRow& row) const {
    std::map<std::string, std::optional<double>> marks;
    for (const std::string& name : requirements_) {
      if (columns_.contains(name)) marks[name] = amount_in(row, name);
    }
    return marks;
  }

  std::optional<double> percent_kept_in(const CsvRow& row) const {
    const std::string words = case_folded(cell(row, "percent"));
    if (words.empty()) return {};
    std::string_view text = words;
    const bool is_off = take_ending(text, "off");
    const bool is_kept = !is_off && take_ending(text, "kept");
    const bool has_sign = take_ending(text, "%");
    const double number = number_from(row, "percent", text);
    const double size = std::abs(number);
    if (!has_sign && size > 0 && size < 1)
      refuse(row, formatted("the percent {} looks like a fraction", text), "write 90 or 90% for nine tenths");
    if (is_kept && number < 0)
      refuse(row, "the percent that is kept is negative", "write \"90% kept\" or \"10% off\"");
    if (is_off || std::signbit(number)) {
      if (size > 100) refuse(row, "the percent is below -100", "\"100% off\" takes the whole score");
      return 100 - size;
    }
    if (!is_kept && (size < 50 || (size != 50 && calls_a_penalty(cell(row, "comment"), size)))) {
      refuse(
          row,
          formatted("the percent {0} keeps {0}% of the score, and looks like a penalty", number_text(size)),
          formatted("write \"{0}% off\" for a penalty, or \"{0}% kept\" if that is what you mean",
                    number_text(size)));
    }
    return size;
  }

  const fs::path& path_;
  const CsvRow& header_;
  char separator_;
  std::set<std::string> ids_;
  const std::vector<std::string>& requirements_;
  std::map<std::string, std::size_t> columns_;
  std::optional<TimeCells> times_;
};

void change(Adjusted& adjusted, const std::string& what, double factor, double points) {
  if (!adjusted.score) return adjusted.notes.push_back(what + ", but there is no score to change");
  const double before = *adjusted.score;
  adjusted.score = std::max(0.0, before * factor + points);
  adjusted.notes.push_back(
      formatted("{}: from {} to {}", what, number_text(before), number_text(*adjusted.score)));
}

void apply_row(const Adjustment& row, Adjusted& adjusted) {
  if (row.score) {
    const std::string before = adjusted.score ? " in place of " + number_text(*adjusted.score) : "";
    adjusted.notes.push_back(formatted("score set to {}{}", number_text(*row.score), before));
    adjusted.score = row.score;
  }
  if (row.add) {
    const double size = std::abs(*row.add);
    change(adjusted,
           formatted("{} point{} {}", number_text(size), size == 1 ? "" : "s",
                     *row.add < 0 ? "taken off" : "added"),
           1, *row.add);
  }
  if (row.percent)
    change(adjusted, formatted("{}% of the score kept", number_text(*row.percent)), *row.percent / 100, 0);
  if (!row.comment.empty()) adjusted.notes.push_back(row.comment);
}

}  // namespace

Adjustments read_adjustments(const fs::path& path, const std::vector<std::string>& ids,
                             const std::vector<std::string>& requirements,
                             const std::optional<Deadline>& deadline) {
  const std::optional<Csv> csv = read_csv(path, has_id_column);
  if (!csv) {
    refuse_line(path.native(), 1, "there is no header row with a column id",
                "start the file with the line id,score,add,percent,comment");
  }
  const AdjustmentReader reader(path, *csv, ids, requirements, deadline);
  Adjustments adjustments;
  for (const CsvRow& row : csv->rows) reader.add(row, adjustments);
  return adjustments;
}

Adjusted adjust(std::optional<double> graded, const std::vector<Adjustment>& adjustments) {
  Adjusted adjusted{.score = graded};
  for (const Adjustment& row : adjustments) apply_row(row, adjusted);
  return adjusted;
}

}  // namespace mazegrade
