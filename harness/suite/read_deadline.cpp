#include "suite/read_deadline.hpp"

#include <map>

#include "deadline/lateness.hpp"
#include "deadline/written_time.hpp"
#include "suite/keys.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

std::chrono::local_seconds last_second_in(const Field& field, const Zone& zone) {
  const auto refuse = [&](std::string_view fault, std::string_view help) {
    field.refuse(formatted("`{}` is {}, which {}", field.node().key, excerpt(field.text()), fault), help);
  };
  const WrittenTime written = read_written_time(field.text());
  if (!written.time) refuse(written.fault, "write it as 2026-10-31 23:59, with the place in `zone`");
  const Timestamp time = written.time.value_or(Timestamp());
  if (time.offset) refuse("has an offset from UTC", "write it as the clocks of `zone` show it");
  if (const std::string doubt = zone.doubt_about(time); !doubt.empty())
    refuse(doubt, "choose a time before or after the change");
  return (written.has_seconds ? time : to_end_of_minute(time)).local;
}

std::chrono::seconds grace_in(const Field& field) {
  static const std::map<std::string, double> units{{"s", 1},    {"sec", 1},    {"second", 1},
                                                   {"m", 60},   {"min", 60},   {"minute", 60},
                                                   {"h", 3600}, {"hour", 3600}};
  const std::string text = lower_case(trim(field.node().text));
  if (text == "0") return {};
  const std::size_t end = std::min(text.find_first_not_of(".0123456789"), text.size());
  std::string unit(trim(text.substr(end)));
  if (unit.size() > 3 && unit.ends_with('s')) unit.pop_back();
  const std::optional<double> number = number_in<double>(text.substr(0, end));
  if (!number || !units.contains(unit) || *number * units.at(unit) > 168 * 3600)
    field.refuse_value("a time of up to 168h with its unit, such as 30s, 10min or 2h");
  return std::chrono::round<std::chrono::seconds>(std::chrono::duration<double>(*number * units.at(unit)));
}

void read_penalty(const Field& late, Deadline& deadline) {
  late.expect_keys("`late`", late_keys);
  const Field percent = late.at("percent");
  std::string_view text = trim(percent.node().text);
  if (text.ends_with('%')) text = trim(text.substr(0, text.size() - 1));
  deadline.percent = number_in<double>(text).value_or(-1);
  if (!(deadline.percent >= 0 && deadline.percent <= 100))
    percent.refuse_value("what each period takes off, from 0 to 100, such as 10");
  deadline.per = late.at("per").choice<Period>();
}

}  // namespace

Deadline read_deadline(const Field& field) {
  field.expect_keys("a deadline", deadline_keys);
  const Field due = field.at("due");
  if (!field.find("zone"))
    field.refuse("the deadline has no `zone`", "add the course's, such as \"zone: America/New_York\"");
  Deadline deadline{.zone = field.at("zone").text()};
  const Zone zone(deadline.zone);
  if (!zone.is_known()) {
    field.at("zone").refuse_value(
        "a place as the tz database spells it, such as America/New_York or Europe/Berlin, or else UTC");
  }
  deadline.due = last_second_in(due, zone);
  if (const auto grace = field.find("grace")) deadline.grace = grace_in(*grace);
  if (const auto late = field.find("late")) read_penalty(*late, deadline);
  if (const auto closes = field.find("closes")) {
    deadline.closes = last_second_in(*closes, zone);
    if (deadline.closes < deadline.due)
      closes->refuse("`closes` is before `due`", "to take no late work, give both the same time");
  }
  if (const auto days = field.find("free_days")) {
    deadline.free_days = static_cast<int>(days->whole_number(0, max_free_days));
    if (deadline.free_days > 0 && deadline.percent == 0)
      days->refuse("`free_days` spare a penalty, and there is none", "add \"late: {percent: 10, per: day}\"");
  }
  if (const auto counts = field.find("counts")) deadline.counts = counts->choice<Counting>();
  return deadline;
}

}  // namespace mazegrade
