// The arithmetic of lateness, the ways to write a time, and a suite's deadline.
#include "deadline/lateness.hpp"

#include <ctime>
#include <random>

#include "classroom/course.hpp"
#include "deadline/gradescope_dates.hpp"
#include "deadline/written_time.hpp"
#include "kit/catch.hpp"
#include "suite/read_suite.hpp"
#include "support/error.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

Deadline deadline_from(const std::string& keys) {
  const Course course;
  course.write("suite.yaml", formatted("deadline: {{{}}}\n{}", keys, tiny_suite));
  return read_suite(course.path() / "suite.yaml").deadline.value();
}

Instant instant_at(const std::string& text) { return Zone("UTC").instant_of(read_timestamp(text).value()); }

const std::string halloween =
    "due: 2026-10-31 23:59, zone: America/New_York, grace: 10min, late: {percent: 10, per: day}, "
    "closes: 2026-11-04 23:59";

TEST_CASE("each started day costs its percent, and no student loses by a change of the clocks") {
  const auto off = [](const Deadline& deadline, const std::string& time, const Allowance& own = {}) {
    return OwnDeadline(deadline, own).lateness_of(instant_at(time)).percent;
  };
  const Deadline autumn = deadline_from(halloween);
  for (const auto& [time, percent] : std::map<std::string, double>{{"2026-10-31 23:59:59 -04:00", 0},
                                                                   {"2026-11-01 00:09:59 -04:00", 0},
                                                                   {"2026-11-01 00:10:00 -04:00", 10},
                                                                   {"2026-11-01 23:30:00 -05:00", 10},
                                                                   {"2026-11-01 23:59:59 -05:00", 10},
                                                                   {"2026-11-02 00:00:00 -05:00", 20},
                                                                   {"2026-11-04 23:59:59 -05:00", 40},
                                                                   {"2026-11-05 00:00:00 -05:00", 100}}) {
    CAPTURE(time);
    CHECK(off(autumn, time) == percent);
  }
  const Allowance short_extension{.due = instant_at("2026-11-03 23:59:59 -05:00")};
  CHECK(off(autumn, "2026-11-04 12:00:00 -05:00", short_extension) == 10);
  CHECK(off(autumn, "2026-11-05 12:00:00 -05:00", short_extension) == 100);
  const Allowance long_extension{.due = instant_at("2026-11-10 23:59:59 -05:00")};
  CHECK(off(autumn, "2026-11-11 00:05:00 -05:00", long_extension) == 0);
  CHECK(off(autumn, "2026-11-14 23:59:59 -05:00", long_extension) == 40);
  CHECK(off(autumn, "2026-11-15 00:00:00 -05:00", long_extension) == 100);

  const Deadline spring =
      deadline_from("due: 2026-03-07 23:59, zone: US/Eastern, late: {percent: 60%, per: day}");
  CHECK(off(spring, "2026-03-09 00:59:59 -04:00") == 60);
  CHECK(off(spring, "2026-03-09 01:00:00 -04:00") == 100);
  const Deadline exact = deadline_from("due: 2026-03-07 17:00:00, zone: UTC, late: {percent: 1, per: hour}");
  CHECK(off(exact, "2026-03-07 17:00:01") == 1);
}

// By the C library's own reading of the zone in TZ.
std::time_t on_the_clocks(std::time_t time) {
  std::tm parts{};
  return time + localtime_r(&time, &parts)->tm_gmtoff;
}

// Work is within so many days if no more have passed, or the clocks have yet to be past that time for good.
bool is_within_days(std::time_t time, std::time_t due, long days) {
  const std::time_t end = on_the_clocks(due) + days * 86400;
  bool is_within = time - due <= days * 86400 || on_the_clocks(time) <= end;
  for (std::time_t later = time / 900 * 900 + 900; later < time + 7200; later += 900)
    is_within = is_within || on_the_clocks(later) <= end;
  return is_within;
}

Lateness counted_out(std::time_t time, std::time_t due, const Deadline& deadline) {
  if (time - due <= deadline.grace.count()) return {};
  Lateness found{.is_late = true};
  while (found.free_days < deadline.free_days &&
         (found.free_days == 0 || !is_within_days(time, due, found.free_days)))
    ++found.free_days;
  const auto is_covered = [&] {
    const long days = deadline.per == Period::day ? 1 : deadline.per == Period::week ? 7 : 0;
    const std::time_t rest =
        days > 0 ? time : time - found.periods * (deadline.per == Period::hour ? 3600 : 60);
    const long allowed = found.free_days + days * found.periods;
    return allowed == 0 ? rest <= due : is_within_days(rest, due, allowed);
  };
  while (!is_covered()) ++found.periods;
  return found;
}

TEST_CASE("lateness agrees with a count made by the C library's clocks, around their changes") {
  const std::vector<std::pair<std::string, std::string>> changes{
      {"America/New_York", "2026-11-01 06:00:00"},    {"America/New_York", "2026-03-08 07:00:00"},
      {"Europe/Berlin", "2026-10-25 01:00:00"},       {"Europe/Berlin", "2026-03-29 01:00:00"},
      {"Australia/Lord_Howe", "2025-04-05 15:00:00"}, {"Australia/Lord_Howe", "2025-10-04 15:30:00"},
      {"America/Santiago", "2024-04-07 03:00:00"},    {"America/Santiago", "2024-09-08 04:00:00"}};
  std::mt19937 random(16);
  const auto below = [&](long bound) { return static_cast<long>(random() % bound); };
  for (const auto& [zone, change_text] : changes) {
    setenv("TZ", zone.c_str(), 1);
    tzset();
    const std::time_t change = instant_at(change_text).time_since_epoch().count();
    REQUIRE(on_the_clocks(change) - on_the_clocks(change - 1) != 1);
    for (int round = 0; round < 500; ++round) {
      // Often at the very time of day of the change, and often within an hour or a second of a day's end.
      const std::time_t due =
          change - below(9) * 86400 + (round % 2 == 0 ? below(240) - 120 : -below(1440)) * 60 + 59;
      const bool is_by_minute = round % 25 == 0;
      const std::time_t time = due + below(is_by_minute ? 3 : 16) * 86400 + (below(7) - 3) * 1800 +
                               (round % 3 == 0 ? below(1800) : below(2));
      const Deadline deadline{.zone = zone,
                              .grace = std::chrono::minutes(below(2) * 10),
                              .percent = 7,
                              .per = is_by_minute ? Period::minute : static_cast<Period>(1 + below(3)),
                              .free_days = static_cast<int>(below(3))};
      CAPTURE(zone, due, time, name_of(deadline.per), deadline.free_days);
      const Lateness expected = counted_out(time, due, deadline);
      const Lateness found = OwnDeadline(deadline, {.due = Instant(std::chrono::seconds(due))})
                                 .lateness_of(Instant(std::chrono::seconds(time)));
      REQUIRE(found.is_late == expected.is_late);
      REQUIRE(found.free_days == expected.free_days);
      REQUIRE(found.periods == expected.periods);
      REQUIRE(found.percent == std::min<std::int64_t>(100, 7 * expected.periods));
    }
  }
  unsetenv("TZ");
  tzset();
}

TEST_CASE("a time reads the same however it was saved, or else says why it cannot") {
  for (const char* text : {"2026-11-13 21:05", "2026-11-13T21:05:00.000", "2026/11/13 21:05:00",
                           "11/13/2026 9:05 PM", "13/11/26 21:05", "13.11.2026 21:05", "13-Nov-26 9:05pm",
                           "Nov 13th, 2026 at 9:05\u202fp.m.", "Friday, 13 November 2026, 9:05 PM",
                           "Freitag, 13. November 2026, 21:05", "viernes, 13 de noviembre de 2026, 21:05",
                           "пятница, 13 ноября 2026, 21:05", "2026年 11月 13日(金曜日) 21:05"}) {
    CAPTURE(text);
    CHECK(timestamp_text(read_written_time(text).time) == "2026-11-13 21:05:00");
  }
  CHECK(timestamp_text(read_written_time("03.04.2026 12:05 am").time) == "2026-04-03 00:05:00");
  CHECK(timestamp_text(read_written_time("3/4/26 12:05 pm -0700", DateOrder::month_first).time) ==
        "2026-03-04 12:05:00 -07:00");
  for (const auto& [text, fault] :
       std::map<std::string, std::string>{{"03/04/2026 10:00", "day or the month"},
                                          {"2026-11-13", "no time of day"},
                                          {"Nov 13 9:05pm", "no year"},
                                          {"2026-02-30 10:00", "not a day"},
                                          {"2026-11-13 21:05 EST", "a word after"},
                                          {"2026-11-13 13:05 pm", "not a date"},
                                          {"2026-11-13 24:00", "not a date"},
                                          {"46339.87847", "not a date"},
                                          {"2026年11月13日 下午9:05", "not a date"},
                                          {":", "not a date"},
                                          {"2026-11-13 :", "not a date"}}) {
    CAPTURE(text);
    CHECK_SAYS(read_written_time(text).fault, fault);
  }
}

TEST_CASE("a mistake in a deadline is named at its line") {
  const auto refusal = [](const std::string& from, const std::string& to) -> std::string {
    try {
      deadline_from(replace_all(halloween, from, to));
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  };
  for (const char* zone : {"America/New_Yrok", "EST", "Europe/../../../../etc/passwd", "America"})
    CHECK_SAYS(refusal("America/New_York", zone), "suite.yaml:1: `zone` cannot be");
  CHECK_SAYS(refusal("zone: America/New_York,", ""), "has no `zone`");
  CHECK_SAYS(refusal("10-31 23:59", "10-31"), "has no time of day");
  CHECK_SAYS(refusal("10-31 23:59", "11-01 01:30"), "comes twice in America/New_York");
  CHECK_SAYS(refusal("10-31 23:59", "03-08 02:30"), "never comes in America/New_York");
  CHECK_SAYS(refusal("11-04", "10-04"), "`closes` is before `due`");
  CHECK_SAYS(refusal("10min", "10"), "with its unit");
  CHECK_SAYS(refusal("percent: 10", "percent: 110"), "from 0 to 100");
  CHECK_SAYS(refusal(", per: day", ""), "`per` is missing");

  const Course course;
  course.write("suite.yaml", formatted("deadline: {{{}}}\n{}", halloween, tiny_suite));
  course.hand_in("ada", solver(9));
  const Ran bare = course.run("TZDIR=$PWD/none mazegrade grade submissions --suite suite.yaml --out results");
  CHECK(bare.status == 3);
  CHECK_SAYS(bare.errors, "install the package tzdata");
}

TEST_CASE("on Gradescope the metadata's dates count, with each student's own and the earlier submissions") {
  const auto graded = [](const std::string& created, const std::string& more, const std::string& keys = "") {
    Result result{.score = 80, .max_score = 100};
    apply_gradescope_dates(
        result, deadline_from(halloween + keys),
        formatted(
            R"({{"created_at": "2026-12-{}.365935-08:00", {} "assignment": {{"due_date": "2026-12-01T20:59:00.000000-08:00",
            "late_due_date": "2026-12-04T20:59:00.000000-08:00"}}}})",
            created, more));
    return formatted("{} {}", result.score, join(result.adjustments, "\n"));
  };
  CHECK(graded("01T21:09:59", "").starts_with("80 "));
  CHECK(graded("02T21:00:00", "") ==
        "64 handed in 2026-12-03 00:00:00 EST, and due 2026-12-01 23:59:59 EST\n"
        "2 days late at 10% each, so 20% off: from 80 to 64");
  CHECK(graded("04T21:00:00", "").starts_with("0 "));
  const std::string team =
      R"("users": [{"id": 1}, {"assignment": {"due_date": "2026-12-09T20:59:00-08:00", "late_due_date": null}}],)";
  CHECK(graded("09T20:59:30", team).starts_with("80 "));
  const std::string earlier = R"("previous_submissions": [
      {"submission_time": "2026-11-30T10:00:00-08:00", "score": "70.0"},
      {"submission_time": "2026-11-30T11:00:00-08:00", "score": 99, "autograder_error": true},
      {"submission_time": "2026-11-30T12:00:00-08:00", "score": null},
      {"submission_time": "2026-12-01T12:00:00-08:00", "score": 50}],)";
  CHECK(graded("02T12:00:00", earlier).starts_with("72 "));
  CHECK_SAYS(
      graded("03T12:00:00", earlier),
      "2026-11-30 13:00:00 EST counts, as the best after late penalties: 70 in place of this one's 64");
  CHECK(graded("03T12:00:00", earlier, ", counts: last").starts_with("64 "));
  CHECK(graded("05T12:00:00", earlier, ", counts: last").starts_with("50 "));
  CHECK_THROWS_AS(graded("soon", ""), HostError);
}

}  // namespace
}  // namespace mazegrade::testing
