// A time zone, by the host's tz database. The only user of the time-zone library.
#pragma once

#include "deadline/timestamp.hpp"

namespace mazegrade {

using Instant = std::chrono::sys_seconds;

// What a time on the clocks can mean. The two differ if the clocks skip it or show it twice.
struct Moments {
  Instant earliest{};
  Instant latest{};
  bool is_skipped = false;
};

// Everything here throws HostError if the host lacks the database.
class Zone {
 public:
  explicit Zone(std::string name) : name_(std::move(name)) {}

  // Whether it is UTC or a place. "EST" is in the database too, but has no summer time.
  bool is_known() const;

  Moments moments_of(const Timestamp& time) const;

  // The earliest that `time` can mean, unless the `abbreviation` of its clock shows it to be the later.
  Instant instant_of(const Timestamp& time, std::string_view abbreviation = "") const;

  // "comes twice in America/New_York, as the clocks go back", or the like. Empty if it has one meaning.
  std::string doubt_about(const Timestamp& time) const;

  Timestamp time_at(Instant instant) const;
  std::string text_of(Instant instant) const;  // "2026-10-31 23:59:59 EDT"

 private:
  std::string name_;
};

}  // namespace mazegrade
