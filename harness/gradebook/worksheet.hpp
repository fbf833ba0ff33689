// Moodle's grading worksheet, whose headings and words are in the teacher's language.
#pragma once

#include <optional>
#include <vector>

#include "gradebook/csv.hpp"
#include "intake/download.hpp"

namespace mazegrade {

// Whether a row has as many headings as any worksheet has.
bool could_head_worksheet(const CsvRow& row);

// The header as it is in English, as far as the order of the columns and their cells tell. Nothing unless
// `csv` is a worksheet for a grade in points. The download names the groups, if there are any.
std::optional<CsvRow> worksheet_header_in_english(const Csv& csv, const Download& download);

// On the clocks of the teacher who exported it.
struct WorksheetTimes {
  std::optional<Timestamp> submitted{};
  std::optional<Timestamp> extension{};
  std::optional<Timestamp> due{};  // Everyone has one if anyone has an override.
};

// For each row of a worksheet whose grades are in `column`.
std::vector<WorksheetTimes> worksheet_times(const Csv& csv, const CsvRow& english_header, std::size_t column);

// Of a row of a worksheet whose grades are in `column`.
bool is_draft(const CsvRow& row, std::size_t column);
bool is_locked(const CsvRow& row, const CsvRow& english_header);

}  // namespace mazegrade
