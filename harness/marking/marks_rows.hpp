// From a CSV file of marks, as a spreadsheet saves it, to entries.
#pragma once

#include "marking/marked_class.hpp"

namespace mazegrade {

struct MarkRow {
  int line = 0;
  std::string id{};                      // Empty for a price.
  const TeamSubmission* team = nullptr;  // Null for a price, and for a student who has left the results.
  MarkEntry entry{};                     // Its history is the row's own, which an edit has not changed.
  std::optional<double> price{};         // What the row says that its deduction takes off.
  std::string newer_submission{};        // As in RowRef.
  bool is_confirmed = false;             // It was flagged for that one, and the marker has emptied the cell.
};

// What the results have for the row's student, or with no id for the class.
MarkSet known_for(const MarkRow& row, const MarkedClass& marked);

// Rows that say nothing are left out. Throws InputError, with the line.
std::vector<MarkRow> read_mark_rows(const fs::path& file, const MarkedClass& marked);

}  // namespace mazegrade
