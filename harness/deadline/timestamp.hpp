// When work was handed in, as far as the LMS says.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace mazegrade {

struct Timestamp {
  std::chrono::local_seconds local{};            // As the LMS's clock showed it.
  std::optional<std::chrono::minutes> offset{};  // Of that clock from UTC. With it, this is an instant.

  bool operator==(const Timestamp&) const = default;
};

// False unless both are known, and are both instants or both on the LMS's clock.
bool is_before(const std::optional<Timestamp>& one, const std::optional<Timestamp>& other);

// Nothing if there is no such day or time of day.
std::optional<Timestamp> local_timestamp(int year, int month, int day, int hour, int minute, int second);

// From "2026-10-05 21:26:00" or its ISO form, and then perhaps a fraction, and "Z" or an offset.
std::optional<Timestamp> read_timestamp(std::string_view text);

// "2026-10-05 21:26:00 -07:00", or with no offset, or empty.
std::string timestamp_text(const std::optional<Timestamp>& time);

}  // namespace mazegrade
