#include "deadline/written_time.hpp"

#include <array>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view unreadable = "is not a date with a time of day";

// In English, German, French, Spanish, Portuguese, Italian, Catalan, Dutch, the Scandinavian languages,
// Finnish, Polish and Russian, as they stand in a date.
constexpr std::array<std::string_view, 12> month_names{
    "jan january januar jänner janvier enero janeiro gennaio gener januari tammikuuta stycznia января",
    "feb february februar février febrero fevereiro febbraio febrer februari helmikuuta lutego февраля",
    "mar march märz mars marzo março març maart marts maaliskuuta marca марта",
    "apr april avril abril aprile huhtikuuta kwietnia апреля",
    "may mai mayo maio maggio maig mei maj toukokuuta maja мая",
    "jun june juni juin junio junho giugno juny kesäkuuta czerwca июня",
    "jul july juli juillet julio julho luglio juliol heinäkuuta lipca июля",
    "aug august août agosto agost augustus augusti elokuuta sierpnia августа",
    "sep sept september septembre septiembre setembro settembre setembre syyskuuta września сентября",
    "oct october oktober octobre octubre outubro ottobre lokakuuta października октября",
    "nov november novembre noviembre novembro marraskuuta listopada ноября",
    "dec december dezember décembre diciembre dezembro dicembre desembre desember joulukuuta grudnia "
    "декабря"};

int month_named(std::string_view word) {
  const auto found = std::ranges::find_if(
      month_names, [&](std::string_view all) { return is_among(word, words_of(all, " ")); });
  return found == month_names.end() ? 0 : static_cast<int>(found - month_names.begin()) + 1;
}

// Any other word might mean "in the afternoon", or name a zone.
bool is_filler(std::string_view word) {
  return is_among(word, {"t", "at", "of", "st", "nd", "rd", "th", "de", "d", "à", "um", "om", "kl", "klo",
                         "г", "年", "月", "日"}) ||
         word.starts_with("星期") || word.ends_with("曜日");
}

std::string_view take_run(std::string_view& text, std::size_t end) {
  const std::string_view run = text.substr(0, end);
  text.remove_prefix(run.size());
  return run;
}

int small_number(std::string_view text) { return text.size() <= 4 ? number_in<int>(text).value_or(-1) : -1; }

struct DateParts {
  std::vector<std::string_view> numbers{};
  int month = 0;  // If it is named.
  bool has_stray_word = false;
};

// Words before the date are passed over, as the day of the week.
DateParts parts_of_date(std::string_view text) {
  constexpr std::string_view marks = " ,./-'()";
  constexpr std::string_view ends_a_word = " ,./-'()0123456789";
  DateParts parts;
  for (take_run(text, text.find_first_not_of(marks)); !text.empty();
       take_run(text, text.find_first_not_of(marks))) {
    const std::string_view number = take_run(text, text.find_first_not_of(decimal_digits));
    const std::string_view word = number.empty() ? take_run(text, text.find_first_of(ends_a_word)) : "";
    if (!number.empty()) {
      parts.numbers.push_back(number);
    } else if (const int month = month_named(word); month != 0) {
      parts.month = month;
    } else if (!is_filler(word) && (parts.month != 0 || !parts.numbers.empty())) {
      parts.has_stray_word = true;
    }
  }
  return parts;
}

// At midnight.
WrittenTime read_date(std::string_view text, DateOrder order) {
  const auto [numbers, named_month, has_stray_word] = parts_of_date(text);
  const std::size_t wanted = named_month == 0 ? 3 : 2;
  if (has_stray_word || numbers.size() != wanted)
    return {.fault = named_month != 0 && numbers.size() == 1 ? "has no year" : unreadable};
  const bool has_year_first = numbers.front().size() == 4;
  const std::string_view year = has_year_first ? numbers.front() : numbers.back();
  if (year.size() != 2 && year.size() != 4) return {.fault = unreadable};
  int day = small_number(has_year_first ? numbers.back() : numbers.front());
  int month = named_month != 0 ? named_month : small_number(numbers[1]);
  WrittenTime read;
  // Those who write points put the day first.
  if (named_month == 0 && !has_year_first && numbers[0].data()[numbers[0].size()] != '.' && day != month) {
    if (day > 12 || month > 12) order = read.order = day > 12 ? DateOrder::day_first : DateOrder::month_first;
    if (order == DateOrder::unknown) return {.fault = "could have the day or the month first"};
    if (order == DateOrder::month_first) std::swap(day, month);
  }
  read.time = local_timestamp(small_number(year) + (year.size() == 2 ? 2000 : 0), month, day, 0, 0, 0);
  return read.time ? read : WrittenTime{.fault = "is not a day of the calendar"};
}

// Puts "9:26", "09:26:05 pm" or "21:26:05.5-07:00" onto the day that has been `read`.
WrittenTime with_clock(WrittenTime read, Timestamp day, std::string_view text) {
  const auto field = [&] { return take_run(text, text.find_first_not_of(decimal_digits)); };
  int hour = small_number(field());
  text.remove_prefix(1);
  const std::string_view minute = field();
  read.has_seconds = text.starts_with(':');
  text.remove_prefix(read.has_seconds ? 1 : 0);
  const std::string_view second = read.has_seconds ? field() : "00";
  if (read.has_seconds) take_run(text, text.find_first_not_of(".0123456789"));
  std::string rest = replace_all(replace_all(text, " ", ""), ".", "");
  if (rest.starts_with("am") || rest.starts_with("pm")) {
    hour = hour < 1 || hour > 12 ? -1 : hour % 12 + (rest.starts_with("pm") ? 12 : 0);
    rest.erase(0, 2);
  }
  if (is_among(rest, {"h", "uhr"})) rest.clear();
  const bool is_utc = is_among(rest, {"z", "utc"});
  const std::optional<Timestamp> clock =
      read_timestamp(formatted("1970-01-01 {:02}:{}:{} {}", hour, minute, second, is_utc ? "Z" : rest));
  if (!clock || minute.size() != 2 || second.size() != 2) {
    const bool names_a_zone = !rest.empty() && rest.find_first_of(decimal_digits) == std::string::npos;
    return {.fault = names_a_zone && !is_utc ? "has a word after its time of day" : unreadable};
  }
  read.time = Timestamp{day.local + clock->local.time_since_epoch(), clock->offset};
  return read;
}

}  // namespace

WrittenTime read_written_time(std::string_view text, DateOrder order) {
  if (text.size() > 200) return {.fault = unreadable};
  std::string plain = case_folded(text);
  for (const char* space : {"\u00a0", "\u202f", "\t"}) plain = replace_all(plain, space, " ");
  plain = replace_all(plain, "’", "'");
  const std::size_t colon = plain.find(':');
  if (colon == std::string::npos) {
    const bool is_a_date = read_date(plain, DateOrder::day_first).time.has_value();
    return {.fault = is_a_date ? "has no time of day" : unreadable};
  }
  const std::size_t clock = plain.substr(0, colon).find_last_not_of(decimal_digits) + 1;
  const WrittenTime date = read_date(std::string_view(plain).substr(0, clock), order);
  return date.time ? with_clock(date, *date.time, std::string_view(plain).substr(clock)) : date;
}

Timestamp to_end_of_minute(Timestamp time) {
  if (time.local == std::chrono::floor<std::chrono::minutes>(time.local))
    time.local += std::chrono::seconds(59);
  return time;
}

}  // namespace mazegrade
