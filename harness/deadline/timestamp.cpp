#include "deadline/timestamp.hpp"

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {

namespace chrono = std::chrono;

bool is_before(const std::optional<Timestamp>& one, const std::optional<Timestamp>& other) {
  if (!one || !other || one->offset.has_value() != other->offset.has_value()) return false;
  constexpr std::chrono::minutes none{};
  return one->local - one->offset.value_or(none) < other->local - other->offset.value_or(none);
}

std::optional<Timestamp> local_timestamp(int year, int month, int day, int hour, int minute, int second) {
  const auto is_up_to = [](int number, int most) { return number >= 0 && number <= most; };
  const chrono::year_month_day date = chrono::year(year) / month / day;
  if (!is_up_to(year, 9999) || !is_up_to(month, 12) || !is_up_to(day, 31) || !date.ok() ||
      !is_up_to(hour, 23) || !is_up_to(minute, 59) || !is_up_to(second, 60))
    return {};
  return Timestamp{chrono::local_days(date) + chrono::hours(hour) + chrono::minutes(minute) +
                   chrono::seconds(second)};
}

std::optional<Timestamp> read_timestamp(std::string_view text) {
  constexpr std::string_view shape = "9999-99-99 99:99:99";
  if (!has_shape(replace_all(text.substr(0, shape.size()), "T", " "), shape)) return {};
  const auto at = [](std::string_view digits, std::size_t place, std::size_t length = 2) {
    return number_in<int>(digits.substr(place, length)).value_or(0);
  };
  std::optional<Timestamp> time =
      local_timestamp(at(text, 0, 4), at(text, 5), at(text, 8), at(text, 11), at(text, 14), at(text, 17));
  text.remove_prefix(std::min(text.find_first_not_of(".0123456789", shape.size()), text.size()));
  const std::string zone = is_among(trim(text), {"Z", "UTC"}) ? "+00" : replace_all(trim(text), ":", "");
  if (!time || zone.empty()) return time;
  if (!is_among(zone.substr(0, 1), {"+", "-"}) || !is_digits(zone.substr(1)) ||
      (zone.size() != 3 && zone.size() != 5))
    return {};
  time->offset = chrono::minutes((zone[0] == '-' ? -1 : 1) * (60 * at(zone, 1) + at(zone, 3)));
  return time;
}

std::string timestamp_text(const std::optional<Timestamp>& time) {
  if (!time) return "";
  const chrono::local_days day = chrono::floor<chrono::days>(time->local);
  const chrono::year_month_day date(day);
  const chrono::hh_mm_ss clock(time->local - day);
  std::string text = formatted("{:04}-{:02}-{:02} {:02}:{:02}:{:02}", static_cast<int>(date.year()),
                               static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                               clock.hours().count(), clock.minutes().count(), clock.seconds().count());
  if (!time->offset) return text;
  const auto minutes = time->offset->count();
  if (minutes == 0) return text + " Z";
  return formatted("{} {}{:02}:{:02}", text, minutes < 0 ? '-' : '+', std::abs(minutes) / 60,
                   std::abs(minutes) % 60);
}

}  // namespace mazegrade
