// The columns of the adjustments that are about the deadline.
#pragma once

#include "deadline/written_time.hpp"
#include "gradebook/adjustments.hpp"
#include "gradebook/csv.hpp"

namespace mazegrade {

// A spreadsheet writes all the dates of a file in one way, so 10/31/2026 settles what 11/03/2026 means.
DateOrder date_order_of(const Csv& csv);

class TimeCells {
 public:
  // `columns` is by heading.
  TimeCells(const fs::path& path, const Csv& csv, std::map<std::string, std::size_t> columns,
            Deadline deadline);

  // Fills in the allowance and `submitted`, and writes the `dates` with the year first. Throws InputError.
  void read(const CsvRow& row, Adjustment& adjustment) const;

 private:
  std::string_view cell(const CsvRow& row, const std::string& name) const;
  [[noreturn]] void refuse(const CsvRow& row, const std::string& name, std::string_view fault,
                           std::string_view help) const;
  bool is_plausible(const CsvRow& row, const std::string& name, const Timestamp& time, DateOrder order) const;
  bool is_plausible(const Csv& csv, DateOrder order) const;
  Timestamp time_in(const CsvRow& row, const std::string& name) const;
  std::optional<Instant> last_second_in(const CsvRow& row, const std::string& name) const;
  std::string submitted_in(const CsvRow& row) const;

  std::string file_;
  std::map<std::string, std::size_t> columns_;
  Deadline deadline_;
  Zone zone_;
  DateOrder order_;
};

}  // namespace mazegrade
