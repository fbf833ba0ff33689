#include "deadline/zone.hpp"

#include <absl/time/time.h>

#include <algorithm>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// The library reads each zone once.
absl::TimeZone loaded(const std::string& name) {
  absl::TimeZone zone;
  if (absl::LoadTimeZone(name, &zone)) return zone;
  throw HostError("this host has no time-zone data for the deadline\nhelp: install the package tzdata");
}

absl::TimeZone::CivilInfo clocks_at(Instant instant, const std::string& name) {
  return loaded(name).At(absl::FromUnixSeconds(instant.time_since_epoch().count()));
}

Instant instant_from(absl::Time time) { return Instant(std::chrono::seconds(absl::ToUnixSeconds(time))); }

}  // namespace

bool Zone::is_known() const {
  if (name_ == "UTC") return true;
  // The library would take a path too, and "right/" counts leap seconds.
  const bool is_a_place = contains(name_, "/") && name_.front() >= 'A' && name_.front() <= 'Z' &&
                          name_.find_first_of(".:") == std::string::npos;
  if (!is_a_place) return false;
  if (absl::TimeZone zone; absl::LoadTimeZone(name_, &zone)) return true;
  loaded("Europe/London");  // A host that lacks this one lacks them all.
  return false;
}

Moments Zone::moments_of(const Timestamp& time) const {
  if (time.offset) {
    const Instant instant(time.local.time_since_epoch() - *time.offset);
    return {instant, instant};
  }
  const auto found = loaded(name_).At(absl::CivilSecond(1970) + time.local.time_since_epoch().count());
  return {instant_from(std::min(found.pre, found.post)), instant_from(std::max(found.pre, found.post)),
          found.kind == absl::TimeZone::TimeInfo::SKIPPED};
}

Instant Zone::instant_of(const Timestamp& time, std::string_view abbreviation) const {
  const Moments moments = moments_of(time);
  const auto is_named = [&](Instant instant) { return abbreviation == clocks_at(instant, name_).zone_abbr; };
  return is_named(moments.latest) && !is_named(moments.earliest) ? moments.latest : moments.earliest;
}

std::string Zone::doubt_about(const Timestamp& time) const {
  const Moments moments = moments_of(time);
  if (moments.earliest == moments.latest) return "";
  return moments.is_skipped ? formatted("never comes in {}, as the clocks go forward", name_)
                            : formatted("comes twice in {}, as the clocks go back", name_);
}

Timestamp Zone::time_at(Instant instant) const {
  const std::chrono::minutes offset(clocks_at(instant, name_).offset / 60);
  return {std::chrono::local_seconds(instant.time_since_epoch() + offset), offset};
}

std::string Zone::text_of(Instant instant) const {
  return formatted("{} {}", timestamp_text(Timestamp{time_at(instant).local}),
                   clocks_at(instant, name_).zone_abbr);
}

}  // namespace mazegrade
