// CSV as spreadsheets and LMSs save it, and as they read it safely.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"

namespace mazegrade {

struct CsvCell {
  std::string text{};     // Unquoted and trimmed.
  std::size_t begin = 0;  // Where it stands in the file's text, with its quotes.
  std::size_t end = 0;
};

struct CsvRow {
  int line = 0;
  std::vector<CsvCell> cells{};

  // Empty past the end of a short row.
  std::string_view operator[](std::size_t column) const;
};

struct Csv {
  std::string bytes{};  // As saved.
  std::string text{};   // As UTF-8.
  char separator = ',';
  CsvRow header{};
  std::vector<CsvRow> rows{};  // Those below the header that are not blank.
};

// The header is the first row that `is_header` when split at commas, semicolons or tabs.
// Nothing if there is none. Throws InputError for a file that is not CSV.
std::optional<Csv> read_csv(const fs::path& path, bool (*is_header)(const CsvRow&));

// One row, with its line end. Text that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace mazegrade
