#include "gradebook/time_cells.hpp"

#include <algorithm>
#include <cmath>

#include "gradebook/numbers.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::array time_columns{"due", "closes", "submitted"};

bool is_midnight(std::chrono::local_seconds time) {
  return time - std::chrono::floor<std::chrono::days>(time) < std::chrono::minutes(1);
}

}  // namespace

DateOrder date_order_of(const Csv& csv) {
  std::set<DateOrder> shown;
  for (const CsvRow& row : csv.rows) {
    for (const CsvCell& cell : row.cells) {
      if (contains(cell.text, ":")) shown.insert(read_written_time(cell.text).order);
    }
  }
  shown.erase(DateOrder::unknown);
  return shown.size() == 1 ? *shown.begin() : DateOrder::unknown;
}

TimeCells::TimeCells(const fs::path& path, const Csv& csv, std::map<std::string, std::size_t> columns,
                     Deadline deadline)
    : file_(path),
      columns_(std::move(columns)),
      deadline_(std::move(deadline)),
      zone_(deadline_.zone),
      order_(date_order_of(csv)) {
  if (order_ != DateOrder::unknown) return;
  const bool may_be_day_first = is_plausible(csv, DateOrder::day_first);
  if (may_be_day_first != is_plausible(csv, DateOrder::month_first))
    order_ = may_be_day_first ? DateOrder::day_first : DateOrder::month_first;
}

// Anything else is more likely a slip in the year, or a day and a month that have changed places.
bool TimeCells::is_plausible(const CsvRow& row, const std::string& name, const Timestamp& time,
                             DateOrder order) const {
  using std::chrono::days;
  const std::chrono::local_seconds due = deadline_.due;
  if (name != "submitted") return time.local >= due - days(14) && time.local <= due + days(180);
  const Timestamp own_due = read_written_time(cell(row, "due"), order).time.value_or(Timestamp{due});
  return time.local >= due - days(60) && time.local <= std::max(due, own_due.local) + days(60);
}

bool TimeCells::is_plausible(const Csv& csv, DateOrder order) const {
  return std::ranges::all_of(csv.rows, [&](const CsvRow& row) {
    return std::ranges::all_of(time_columns, [&](const char* name) {
      const WrittenTime written = read_written_time(cell(row, name), order);
      if (written.order != DateOrder::unknown && written.order != order) return false;
      return !written.time || is_plausible(row, name, *written.time, order);
    });
  });
}

std::string_view TimeCells::cell(const CsvRow& row, const std::string& name) const {
  const auto column = columns_.find(name);
  return column == columns_.end() ? std::string_view() : row[column->second];
}

void TimeCells::refuse(const CsvRow& row, const std::string& name, std::string_view fault,
                       std::string_view help) const {
  refuse_line(file_, row.line, formatted("the {} {} {}", name, excerpt(cell(row, name)), fault), help);
}

Timestamp TimeCells::time_in(const CsvRow& row, const std::string& name) const {
  constexpr std::string_view help =
      "write it as 2026-11-03 23:59; in a spreadsheet, give the column the format yyyy-mm-dd hh:mm";
  const WrittenTime written = read_written_time(cell(row, name), order_);
  if (!written.time) refuse(row, name, written.fault, help);
  const Timestamp time = *written.time;
  if (std::chrono::abs(time.local - deadline_.due) > std::chrono::days(300))
    refuse(row, name, "is more than 300 days from the suite's `due`", help);
  if (!time.offset && !is_plausible(row, name, time, order_)) {
    const std::chrono::days apart = std::chrono::round<std::chrono::days>(time.local - deadline_.due);
    refuse(
        row, name,
        formatted("is {} days {} the suite's `due`", std::abs(apart.count()),
                  apart.count() < 0 ? "before" : "after"),
        formatted("check its year, month and day; if they are right, write it with its offset from UTC: {}",
                  timestamp_text(zone_.time_at(zone_.instant_of(time)))));
  }
  if (const std::string doubt = zone_.doubt_about(time); !doubt.empty())
    refuse(row, name, doubt, "put its offset from UTC after it, as in 2026-11-01 01:30 -05:00");
  return time;
}

// A spreadsheet adds :00 to a time that has no seconds, and 0:00 to a date that has no time.
std::optional<Instant> TimeCells::last_second_in(const CsvRow& row, const std::string& name) const {
  if (cell(row, name).empty()) return {};
  const Timestamp time = time_in(row, name);
  if (!time.offset && is_midnight(time.local) && !is_midnight(deadline_.due))
    refuse(row, name, "could mean the start or the end of that day",
           "write 23:59 on the last day that counts");
  return zone_.instant_of(to_end_of_minute(time));
}

std::string TimeCells::submitted_in(const CsvRow& row) const {
  std::string words = replace_all(lower_case(cell(row, "submitted")), "-", " ");
  if (words.empty() || words == on_time_words) return words;
  const Timestamp time = time_in(row, "submitted");
  return timestamp_text(zone_.time_at(zone_.instant_of(time)));
}

void TimeCells::read(const CsvRow& row, Adjustment& adjustment) const {
  Allowance& allowance = adjustment.allowance;
  allowance.due = last_second_in(row, "due");
  allowance.closes = last_second_in(row, "closes");
  if (allowance.closes && *allowance.closes < allowance.due.value_or(zone_.instant_of({deadline_.due})))
    refuse(row, "closes", "is before the work is due", "to take no late work, give both the same time");
  if (const std::string_view text = cell(row, "free_days"); !text.empty()) {
    const double days = read_number(text).value().value_or(-1);
    if (days < 0 || days > max_free_days || days != std::floor(days))
      refuse(row, "free_days", "is not a number of days",
             "write how many the student has left, such as 0 or 2");
    allowance.free_days = static_cast<int>(days);
  }
  adjustment.submitted = submitted_in(row);
  for (const char* name : time_columns) {
    if (const auto time = read_written_time(cell(row, name), order_).time)
      adjustment.dates[name] = timestamp_text(time);
  }
}

}  // namespace mazegrade
