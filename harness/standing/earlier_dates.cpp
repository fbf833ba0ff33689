#include "standing/earlier_dates.hpp"

#include <algorithm>

#include "gradebook/csv.hpp"

namespace mazegrade {

Adjustments dates_left_by(const Adjustments& later, const Adjustments& earlier) {
  Adjustments left;
  for (const auto& student : earlier) {
    const std::string& id = student.first;
    const auto is_gone = [&](const auto& cell) {
      if (cell.second.empty()) return true;
      return later.contains(id) && std::ranges::any_of(later.at(id), [&](const Adjustment& row) {
               return row.dates.contains(cell.first);
             });
    };
    for (const Adjustment& row : student.second) {
      Adjustment rest{.line = row.line, .dates = row.dates, .file = row.file};
      std::erase_if(rest.dates, is_gone);
      for (const auto& [column, text] : rest.dates) rest.filled.insert(column);
      if (rest.dates.contains("due")) rest.allowance.due = row.allowance.due;
      if (rest.dates.contains("closes")) rest.allowance.closes = row.allowance.closes;
      if (rest.dates.contains("free_days")) rest.allowance.free_days = row.allowance.free_days;
      if (rest.dates.contains("submitted")) rest.submitted = row.submitted;
      if (!rest.dates.empty()) left[id].push_back(std::move(rest));
    }
  }
  return left;
}

std::string dates_csv(const Adjustments& adjustments) {
  if (adjustments.empty()) return "";
  std::vector<std::string> header{"id"};
  header.insert(header.end(), deadline_columns.begin(), deadline_columns.end());
  std::string text = csv_line(header);
  for (const auto& [id, rows] : adjustments) {
    for (const Adjustment& row : rows) {
      std::vector<std::string> cells{id};
      for (const char* column : deadline_columns)
        cells.push_back(row.dates.contains(column) ? row.dates.at(column) : "");
      text += csv_line(cells);
    }
  }
  return text;
}

}  // namespace mazegrade
