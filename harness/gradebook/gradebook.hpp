// The teacher's own export from an LMS, to be given back with one column filled in.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gradebook/forms.hpp"
#include "gradebook/worksheet.hpp"
#include "intake/download.hpp"

namespace mazegrade {

struct FilledGradebook {
  std::string bytes{};                  // In the export's own encoding.
  std::vector<std::string> warnings{};  // About the scores, such as a column that is out of another total.
  int cells = 0;                        // How many were filled in.
};

class Gradebook {
 public:
  // Reads the export and finds each student's row. `column` may be empty if there is only one to fill.
  // Throws InputError, which lists the candidates if the column is unclear. So make it before grading.
  Gradebook(const fs::path& path, const std::string& column, const Download& download);

  const std::string& column() const { return csv_.header.cells[column_].text; }

  // Those in the gradebook who are not in the download. They have no `load`, and their ids are new.
  const std::vector<Student>& missing() const { return missing_; }

  // By id, each student of the download who matches nobody or several people, with a sentence that says so.
  const std::map<std::string, std::string>& unmatched() const { return unmatched_; }

  // What the teacher should know about a student's row: that sentence, or that the work is a draft.
  std::vector<std::string> remarks_on(const std::string& id) const;

  // By id. Empty unless this is a Moodle worksheet.
  std::map<std::string, WorksheetTimes> times() const;

  // Gives students their names as the gradebook spells them: a download may have only "doejo", or an id.
  void lend_names(Download& download) const;

  // `scores` is by id, and may name the missing. The cell of anyone without a score stays as it was.
  // With `scale`, scores out of `max_score` are converted to the column's own total. If it is not
  // certain what a cell should hold, it stays as it was, and a warning says why.
  FilledGradebook fill(const std::map<std::string, double>& scores, double max_score, bool scale) const;

 private:
  void find_rows(const Download& download);
  std::string reason_to_keep(const CsvRow& row, double score, double total) const;
  std::string spelled(double score, char decimal_mark, const CsvRow& row) const;

  Csv csv_;
  CsvRow english_header_;
  const Form* form_ = nullptr;
  std::size_t column_ = 0;
  std::map<std::size_t, std::string> owners_;  // Of rows, by id. A group has several.
  std::map<std::string, std::string> names_;   // By id.
  std::vector<Student> missing_;
  std::map<std::string, std::string> unmatched_;
  std::set<std::string> drafts_;  // Ids.
};

}  // namespace mazegrade
