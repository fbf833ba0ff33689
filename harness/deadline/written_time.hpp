// A date with its time of day, as people type it, spreadsheets save it and Moodle translates it.
#pragma once

#include "deadline/timestamp.hpp"

namespace mazegrade {

// Of a date such as 03/04/2026.
enum class DateOrder { unknown, day_first, month_first };

struct WrittenTime {
  std::optional<Timestamp> time{};
  std::string_view fault{};  // Why there is none. It follows the text: "has no time of day".
  bool has_seconds = false;
  DateOrder order = DateOrder::unknown;  // What the text itself shows, as 31/10/2026 does.
};

WrittenTime read_written_time(std::string_view text, DateOrder order = DateOrder::unknown);

// The last second of the minute that `time` starts. Any other time stays as it is.
Timestamp to_end_of_minute(Timestamp time);

}  // namespace mazegrade
