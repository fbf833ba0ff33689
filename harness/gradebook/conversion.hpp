// What a gradebook's column is out of, and how a score becomes a number in it.
#pragma once

#include <string>

#include "gradebook/csv.hpp"

namespace mazegrade {

struct Conversion {
  double max_score = 0;
  double total = 0;  // 0 if the column has none.
  double factor = 1;
  char decimal_mark = '.';
  std::string obstacle{};  // If not empty, why no score can be written, and the help.

  // To two decimals, and never full marks for less.
  double operator()(double score) const;
};

// For scores out of `max_score`, which with `scale` are converted to the column's total. `header` is that of
// `csv` in English.
Conversion conversion_for(const Csv& csv, const CsvRow& header, std::size_t column, double max_score,
                          bool scale);

}  // namespace mazegrade
