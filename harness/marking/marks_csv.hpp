// Marks to and from CSV, for markers on other machines and for spreadsheets.
#pragma once

#include "marking/marked_class.hpp"

namespace mazegrade {

inline constexpr std::array marks_columns{"id",     "name",   "item", "deduction", "points",
                                          "out_of", "file",   "line", "comment",   "remove",
                                          "flag",   "marker", "ref"};

// What a cell under `flag` opens with.
inline constexpr std::string_view flag_opening = "look again";

// A row for each entry, and an empty one for each item that awaits a mark.
std::string marks_csv(const MarkedClass& marked);

// Writes that over a file only if nothing in it would be lost. Throws InputError otherwise.
void export_marks(const MarkedClass& marked, const fs::path& file);

struct ImportOutcome {
  std::string account{};
  bool has_conflicts = false;
};

// Takes all that is new in the file. A mark that has changed both there and here is a conflict: it is listed,
// and stays as it is here unless `overwrites`. Throws InputError for a bad file, and then takes nothing.
ImportOutcome import_marks(MarkedClass& marked, const fs::path& file, bool overwrites);

// Whether an import of the file would go through, and find nothing new or in conflict.
bool is_imported(const MarkedClass& marked, const fs::path& file);

// What a row needs beside its own cells, as one word that a spreadsheet leaves alone.
struct RowRef {
  std::string submission{};
  std::string comment_id{};
  std::vector<std::string> history{};
  std::string newer_submission{};  // The student's at the export, if the mark is on another.
};
std::string ref_text(const RowRef& ref, std::string_view id);

// Nothing unless it was written for `id`.
std::optional<RowRef> read_ref(std::string_view text, std::string_view id);

}  // namespace mazegrade
