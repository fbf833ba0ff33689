#include "gradebook/conversion.hpp"

#include <algorithm>
#include <cmath>

#include "gradebook/forms.hpp"
#include "gradebook/numbers.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// "Maze [Total Pts: 1 000 Score] |123456" or "Maze Points Grade <Numeric MaxPoints:100 Weight:10>".
std::string_view total_in_heading(std::string_view heading) {
  for (const std::string_view label : {"total pts:", "maxpoints:"}) {
    const std::size_t at = lower_case(heading).rfind(label);
    if (at == std::string_view::npos) continue;
    const std::string_view rest = heading.substr(at + label.size());
    return trim(rest.substr(0, rest.find_first_of("]>ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")));
  }
  return "";
}

std::string_view total_in_rows(const Csv& csv, const CsvRow& header, std::size_t column) {
  const auto maximum = column_headed(header, "maximum grade");
  const auto canvas_id = form_of(header)->lms == "Canvas" ? column_headed(header, "id") : std::nullopt;
  bool is_above_students = true;
  for (const CsvRow& row : csv.rows) {
    if (maximum && !row[*maximum].empty()) return row[*maximum];
    // Canvas's "Points Possible" is known under any name, as the numbers above the first student.
    is_above_students = is_above_students && canvas_id && row[*canvas_id].empty();
    if (lower_case(row[0]) == "points possible" ||
        (is_above_students && read_number(row[column]).is_number()))
      return row[column];
  }
  return "";
}

// That of the first number in the file to show one.
std::optional<char> decimal_mark_of(const Csv& csv) {
  for (const CsvRow& row : csv.rows) {
    for (const CsvCell& cell : row.cells) {
      // An id such as 4021.0 says nothing of the locale.
      if (cell.text.find_first_of(".,") == std::string::npos || cell.text.ends_with(".0")) continue;
      if (const std::optional<char> mark = read_number(cell.text).decimal_mark()) return mark;
    }
  }
  return {};
}

std::optional<char> decimal_mark_of(std::string_view total, bool is_in_heading, const Csv& csv,
                                    double max_score) {
  const NumberReadings readings = read_number(total);
  if (readings.decimal_mark()) return readings.decimal_mark();
  if (!readings.is_ambiguous()) return decimal_mark_of(csv);
  // The decimals of a total in a heading are not padded with zeros.
  if (is_in_heading && total.ends_with('0')) return contains(total, ",") ? '.' : ',';
  if (readings.with_point == max_score) return '.';
  if (readings.with_comma == max_score) return ',';
  return decimal_mark_of(csv);
}

}  // namespace

double Conversion::operator()(double score) const {
  constexpr double noise = 1e-6;
  const double hundredths = std::round(score * factor * 100);
  const double most_below_full = std::ceil(max_score * factor * 100 - noise) - 1;
  return (score < max_score - noise ? std::min(hundredths, most_below_full) : hundredths) / 100;
}

Conversion conversion_for(const Csv& csv, const CsvRow& header, std::size_t column, double max_score,
                          bool scale) {
  const std::string_view in_heading = total_in_heading(header[column]);
  const std::string_view text = in_heading.empty() ? total_in_rows(csv, header, column) : in_heading;
  const NumberReadings readings = read_number(text);
  const std::optional<char> mark = decimal_mark_of(text, !in_heading.empty(), csv, max_score);
  Conversion conversion{.max_score = max_score,
                        .decimal_mark = mark.value_or(csv.separator == ';' ? ',' : '.')};
  const std::optional<double> total =
      conversion.decimal_mark == '.' ? readings.with_point : readings.with_comma;
  conversion.total = total.value_or(0);
  if (!text.empty() && (!total || (readings.is_ambiguous() && !mark))) {
    conversion.obstacle =
        formatted("its total {} {}; in the export, write the total in digits alone", excerpt(text),
                  total ? "could have decimals or thousands" : "is not a number");
  } else if (scale && conversion.total <= 0) {
    conversion.obstacle =
        "it has no total to scale to; give --gradebook again without --scale for plain scores";
  } else if (scale && max_score > 0) {
    conversion.factor = conversion.total / max_score;
  } else if (conversion.total > 0 && conversion(max_score) > conversion.total) {
    conversion.obstacle = formatted("it is out of {} and the suite out of {}; --scale converts the scores",
                                    number_text(conversion.total), number_text(max_score));
  }
  return conversion;
}

}  // namespace mazegrade
