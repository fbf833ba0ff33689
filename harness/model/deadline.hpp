// When work is due, and what it costs to be late.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "support/names.hpp"

namespace mazegrade {

enum class Period { minute, hour, day, week };
template <>
inline constexpr std::array names<Period>{"minute", "hour", "day", "week"};

// Which of a student's attempts counts.
enum class Counting { best, last };
template <>
inline constexpr std::array names<Counting>{"best", "last"};

// Its times are as the clocks of `zone` show them.
struct Deadline {
  std::chrono::local_seconds due{};  // The last second that is on time.
  std::string zone{};
  std::chrono::seconds grace{};
  double percent = 0;  // Of the earned score, for each period that has started.
  Period per = Period::day;
  std::optional<std::chrono::local_seconds> closes{};  // The last second at which work earns anything.
  int free_days = 0;
  Counting counts = Counting::best;
};

}  // namespace mazegrade
