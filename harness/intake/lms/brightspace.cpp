// Brightspace: "USER-ASSIGNMENT - NAME - Oct 5, 2026 926 PM", then "/" or " - ", then the file. Some schools
// put a student number before the name, and some divide the parts with "- " or "_".
#include <algorithm>

#include "intake/file_names.hpp"
#include "intake/lms/layouts.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view dash = " - ";
constexpr std::string_view digits = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

std::string_view take_any(std::string_view& text, std::string_view characters) {
  const std::string_view run = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(run.size());
  return run;
}

bool take_prefix(std::string_view& text, std::initializer_list<std::string_view> choices) {
  for (const std::string_view choice : choices) {
    if (lower_case(text.substr(0, choice.size())) != choice) continue;
    text.remove_prefix(choice.size());
    return true;
  }
  return false;
}

// -1 for anything else.
int small_number_in(std::string_view text) {
  return text.size() <= 4 ? number_in<int>(text).value_or(-1) : -1;
}

int month_in(std::string_view word) {
  constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                    "may",       "june",     "july",     "august",
                                                    "september", "october",  "november", "december"};
  const auto month =
      std::ranges::find_if(months, [&](std::string_view name) { return name.starts_with(lower_case(word)); });
  return month == months.end() || word.size() < 3 ? -1 : static_cast<int>(month - months.begin()) + 1;
}

// Takes "Oct 5, 2026 926 PM", "5 October 2026 2126" or the like off the start of `text`.
std::optional<Timestamp> take_time(std::string_view& text) {
  const auto field = [&](std::string_view characters) {
    const std::string_view run = take_any(text, characters);
    if (!run.empty()) take_any(text, " ,._");
    return run;
  };
  std::string_view day = field(digits);
  const int month = month_in(field(letters));
  if (day.empty()) day = field(digits);
  const int year = small_number_in(field(digits));
  std::string clock(take_any(text, digits));
  if (clock.size() <= 2 && (has_shape(text.substr(0, 3), ":99") || has_shape(text.substr(0, 3), "_99"))) {
    clock += text.substr(1, 2);
    text.remove_prefix(3);
  }
  int hour = small_number_in(clock) / 100;
  std::string_view rest = text;
  take_prefix(rest, {" ", "_", "\u202f", "\u00a0"});
  const bool is_afternoon = take_prefix(rest, {"pm", "p.m."});
  if ((is_afternoon || take_prefix(rest, {"am", "a.m."})) && contains(" _-", rest.substr(0, 1))) {
    hour = hour % 12 + (is_afternoon ? 12 : 0);
    text = rest;
  }
  return local_timestamp(year, month, small_number_in(day), hour, small_number_in(clock) % 100, 0);
}

// "Jo Doe - ", "A00000001 - Jo Doe - ", "jdoe - Jo Doe- " or "A00000001_Jo_Doe_".
Student person_in(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" -_") + 1);
  const std::string_view first = text.substr(0, text.find_first_of(" _"));
  std::string_view rest = text.substr(first.size());
  const bool has_digit = first.find_first_of(digits) != std::string_view::npos;
  const bool is_set_apart = take_prefix(rest, {dash}) || (first.ends_with('-') && take_prefix(rest, {" "}));
  const bool is_login = is_set_apart && first == lower_case(first) && first.find_first_of(letters) == 0;
  if (rest.empty() || !(has_digit || is_login)) return {.name = replace_all(text, "_", " ")};
  return {.name = std::string(trim(replace_all(rest, "_", " "))),
          .number = std::string(first.substr(0, first.find_last_not_of('-') + 1))};
}

struct DatedUpload {
  const Entry* entry = nullptr;
  std::array<std::string, 2> numbers{};
  Student student{};
  std::string file{};
};

// Takes "USER-ASSIGNMENT - " off the start of `text`.
std::optional<std::array<std::string, 2>> take_numbers(std::string_view& text) {
  const std::string user(take_any(text, digits));
  if (user.empty() || !take_prefix(text, {"-"})) return {};
  const std::string assignment(take_any(text, digits));
  if (assignment.empty() || !take_prefix(text, {dash, "- ", "_"})) return {};
  return std::array{user, assignment};
}

// As a plain folder, such a download would make a student of each attempt.
bool has_foreign_date(std::string_view name) {
  if (!take_numbers(name) || !contains(name, dash)) return false;
  const auto is_year = [](std::string_view word) { return has_shape(word, "2099"); };
  return std::ranges::any_of(words_of(name.substr(name.find(dash)), " ,._-"), is_year);
}

// Names of people and of files may hold any of the dividers, so the time is what divides them.
std::optional<DatedUpload> upload_of(const Entry& entry) {
  const std::string_view top = first_part(entry.name);
  std::string_view rest = top;
  const auto numbers = take_numbers(rest);
  if (!numbers) return {};
  for (auto at = rest.find_first_of(" -_", 1); at != rest.npos; at = rest.find_first_of(" -_", at + 1)) {
    std::string_view file = rest.substr(at + 1);
    const std::optional<Timestamp> time = take_time(file);
    if (!time || !(file.empty() || take_prefix(file, {dash, "- ", "_"}))) continue;
    DatedUpload upload{&entry, *numbers, person_in(rest.substr(0, at)),
                       file.empty() ? std::string(after_first_part(entry.name))
                                    : entry.name.substr(top.size() - file.size())};
    upload.student.hand_in.time = time;
    return upload;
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
      names.insert(plain_letters_of(upload->student.name));
      uploads.push_back(std::move(*upload));
    } else if (has_foreign_date(first_part(entry.name))) {
      throw InputError(formatted(
          "{}: this looks like a Brightspace download, but the date in this name cannot be read\n"
          "help: set your Brightspace account's language to English, and download the submissions again",
          printable_line(first_part(entry.name))));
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
