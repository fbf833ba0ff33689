// Brightspace: "USER-ASSIGNMENT - NAME - Oct 5, 2026 926 PM", then "/" or " - ", then the file.
#include <algorithm>

#include "intake/file_names.hpp"
#include "intake/lms/layouts.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view dash = " - ";

// -1 for anything else.
int small_number_in(std::string_view digits) {
  return is_digits(digits) && digits.size() <= 4 ? number_in<int>(digits).value_or(-1) : -1;
}

int month_in(std::string_view word) {
  constexpr std::array months{"jan", "feb", "mar", "apr", "may", "jun",
                              "jul", "aug", "sep", "oct", "nov", "dec"};
  const auto month = std::ranges::find(months, lower_case(word.substr(0, 3)));
  return month == months.end() ? -1 : static_cast<int>(month - months.begin()) + 1;
}

// From "Oct 5, 2026 926 PM" or "5 October 2026 2126". Empty for anything else.
std::string time_in(std::string_view text) {
  const std::string plain = replace_all(replace_all(lower_case(text), "\u202f", " "), ",", "");
  std::vector<std::string_view> words = split(plain, ' ');
  if (words.size() == 4) words.emplace_back();
  if (words.size() != 5) return "";
  if (is_digits(words[0])) std::swap(words[0], words[1]);
  const int month = month_in(words[0]);
  const int day = small_number_in(words[1]);
  const int year = small_number_in(words[2]);
  const int clock = small_number_in(words[3]);
  const std::string half = replace_all(words[4], ".", "");
  if (std::min({month, day, year, clock}) < 0 || !(half.empty() || half == "am" || half == "pm")) return "";
  const int hour = half.empty() ? clock / 100 : clock / 100 % 12 + (half == "pm" ? 12 : 0);
  return formatted("{:04}-{:02}-{:02} {:02}:{:02}:00", year, month, day, hour, clock % 100);
}

struct DatedUpload {
  const Entry* entry = nullptr;
  std::array<std::string, 2> numbers{};
  Student student{};
  std::string file{};
};

// Names of people and of files may hold " - " too, so the time is what divides them.
std::optional<DatedUpload> upload_of(const Entry& entry) {
  const std::string_view top = first_part(entry.name);
  const std::size_t first_dash = top.find(dash);
  const auto numbers = split(top.substr(0, first_dash), '-');
  if (first_dash == std::string_view::npos || numbers.size() != 2 || !std::ranges::all_of(numbers, is_digits))
    return {};
  const std::size_t name = first_dash + dash.size();
  for (auto at = top.find(dash, name); at != std::string_view::npos; at = top.find(dash, at + 1)) {
    const std::size_t end = top.find(dash, at + dash.size());
    const std::string time = time_in(top.substr(0, end).substr(at + dash.size()));
    if (time.empty()) continue;
    return DatedUpload{&entry,
                       {std::string(numbers[0]), std::string(numbers[1])},
                       {.name = std::string(top.substr(name, at - name)), .submitted = time},
                       end == std::string_view::npos ? std::string(after_first_part(entry.name))
                                                     : entry.name.substr(end + dash.size())};
  }
  return {};
}

}  // namespace

void sort_brightspace(const Entries& entries, Sorter& sorter) {
  std::vector<DatedUpload> uploads;
  std::set<std::string> first_numbers;
  std::set<std::string> names;
  for (const Entry& entry : entries) {
    if (entry.name == "index.html") sorter.account_for(entry);
    if (std::optional<DatedUpload> upload = upload_of(entry)) {
      first_numbers.insert(upload->numbers[0]);
      names.insert(upload->student.name);
      uploads.push_back(std::move(*upload));
    }
  }
  // Accounts differ on which number is the user's. It is not one that the whole class shares.
  const std::size_t user = first_numbers.size() == 1 && names.size() > 1 ? 1 : 0;
  for (DatedUpload& upload : uploads) {
    upload.student.id = upload.numbers.at(user);
    sorter.give(upload.student, *upload.entry, upload.file);
  }
}

}  // namespace mazegrade
