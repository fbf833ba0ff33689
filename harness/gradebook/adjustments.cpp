#include "gradebook/adjustments.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "gradebook/csv.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

// The last three are for the teacher's own eyes.
constexpr std::array column_names{"id", "score", "add", "percent", "comment", "name", "email", "note"};

bool has_id_column(const CsvRow& row) {
  return row.cells.size() > 1 &&
         std::ranges::any_of(row.cells, [](const CsvCell& cell) { return lower_case(cell.text) == "id"; });
}

std::string_view without_zeros(std::string_view id) {
  return id.substr(std::min(id.find_first_not_of('0'), id.size()));
}

class AdjustmentReader {
 public:
  AdjustmentReader(const fs::path& path, const CsvRow& header, const std::vector<std::string>& ids)
      : path_(path), header_(header), ids_(ids.begin(), ids.end()) {
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
      const std::string name = lower_case(header[column]);
      if (name.empty()) continue;
      if (!is_among(name, column_names)) {
        refuse(header, formatted("there is no such column as \"{}\"", header[column]),
               "after id come any of score, add, percent and comment; name, email and note are passed over");
      }
      if (!columns_.emplace(name, column).second)
        refuse(header, formatted("the column {} is there twice", name), "keep one of them");
    }
  }

  void add(const CsvRow& row, Adjustments& adjustments) const {
    require_columns_for(row);
    const Adjustment adjustment{row.line, amount_in(row, "score"), amount_in(row, "add"),
                                amount_in(row, "percent"), std::string(cell(row, "comment"))};
    if (adjustment.score && *adjustment.score < 0)
      refuse(row, "the score is negative", "to take points off, use the column add");
    if (adjustment.percent && *adjustment.percent < -100)
      refuse(row, "the percent is below -100", "90 and -10 both keep nine tenths of the score");
    if (printable(adjustment.comment) != adjustment.comment)
      refuse(row, "the comment is not plain UTF-8 text", "save the file as \"CSV UTF-8\"");
    std::vector<Adjustment>& earlier = adjustments[id_in(row)];
    if (adjustment.score && std::ranges::any_of(earlier, changes_score)) {
      refuse(row, "this score would undo an earlier row for the same student",
             "give a student one score, in the first of their rows");
    }
    earlier.push_back(adjustment);
  }

 private:
  static bool changes_score(const Adjustment& row) { return row.score || row.add || row.percent; }

  [[noreturn]] void refuse(const CsvRow& row, std::string_view cause, std::string_view cure) const {
    refuse_line(path_.native(), row.line, printable_line(cause.substr(0, 300)), cure);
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

  std::string id_in(const CsvRow& row) const {
    std::string id(cell(row, "id"));
    // As grades.csv has an id that looks like a formula.
    if (id.starts_with('\'') && !ids_.contains(id)) id.erase(0, 1);
    if (ids_.contains(id)) return id;
    if (id.empty()) refuse(row, "the id is empty", "copy the student's id from grades.csv");
    const auto alike = std::ranges::find_if(ids_, [&](const std::string& known) {
      return lower_case(without_zeros(known)) == lower_case(without_zeros(id));
    });
    refuse(
        row, formatted("no student has the id \"{}\"", id),
        alike == ids_.end()
            ? "use the ids of grades.csv; a student who handed in nothing is known only with --gradebook"
            : formatted("if you mean {}, write it so; a spreadsheet keeps zeros in a text column", *alike));
  }

  std::optional<double> amount_in(const CsvRow& row, const std::string& name) const {
    std::string_view text = cell(row, name);
    if (text.empty()) return {};
    const bool has_sign = name == "percent" && text.ends_with('%');
    const std::optional<double> number = csv_number(has_sign ? trim(text.substr(0, text.size() - 1)) : text);
    if (!number)
      refuse(row, formatted("the {} \"{}\" is not a number", name, text), "write it as 85, 7.5 or -2");
    if (text.size() > 4 && text.find(',') == text.size() - 4 && !has_sign) {
      refuse(row, formatted("the comma in {} could mark decimals or thousands", text),
             "write decimals after a point, and thousands with no mark");
    }
    if (name == "percent" && !has_sign && *number != 0 && std::abs(*number) < 1)
      refuse(row, formatted("the percent {} looks like a fraction", text), "write 90 or 90% for nine tenths");
    return number;
  }

  const fs::path& path_;
  const CsvRow& header_;
  std::set<std::string> ids_;
  std::map<std::string, std::size_t> columns_;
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
  if (row.percent) {
    const double kept = *row.percent < 0 ? 100 + *row.percent : *row.percent;
    change(adjusted, formatted("{}% of the score kept", number_text(kept)), kept / 100, 0);
  }
  if (!row.comment.empty()) adjusted.notes.push_back(row.comment);
}

}  // namespace

Adjustments read_adjustments(const fs::path& path, const std::vector<std::string>& ids) {
  const std::optional<Csv> csv = read_csv(path, has_id_column);
  if (!csv) {
    refuse_line(path.native(), 1, "there is no header row with a column id",
                "start the file with the line id,score,add,percent,comment");
  }
  const AdjustmentReader reader(path, csv->header, ids);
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
