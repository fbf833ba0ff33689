#include "gradebook/forms.hpp"

#include <algorithm>

#include "gradebook/roster.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

std::string_view before(std::string_view heading, std::string_view mark) {
  return contains(heading, mark) ? trim(heading.substr(0, heading.rfind(mark))) : "";
}

// "maze (7731)". Canvas also takes a bare title, as --column may name it.
std::string_view canvas_title(std::string_view heading) {
  const std::size_t bracket = heading.rfind('(');
  const bool has_id = bracket != std::string_view::npos && heading.ends_with(')') &&
                      is_digits(heading.substr(bracket + 1, heading.size() - bracket - 2));
  return has_id ? before(heading, "(") : "";
}

std::string_view worksheet_title(std::string_view heading) { return heading == "grade" ? heading : ""; }

// "assignment: maze (real)"
std::string_view moodle_title(std::string_view heading) {
  const std::string_view item = before(heading, "(real)");
  return item.ends_with(" total") ? "" : trim(item.substr(item.find(':') + 1));
}

// "maze [total pts: 100 score] |123456"
std::string_view blackboard_title(std::string_view heading) {
  const std::string_view title = before(heading, contains(heading, " [") ? " [" : "|");
  return title == "total" || title == "weighted total" ? "" : title;
}

// "maze points grade <numeric maxpoints:100>"
std::string_view brightspace_title(std::string_view heading) { return before(heading, " points grade"); }

std::string_view any_title(std::string_view heading) { return tells_who(heading) ? "" : heading; }

const std::vector<Form>& forms() {
  static const std::vector<Form> all{
      {"Canvas", {"student", "id", "section"}, "id", canvas_title},
      {"Canvas", {"lastname", "firstname", "id", "section"}, "id", canvas_title},
      {"Moodle", {"identifier", "grade"}, "identifier", worksheet_title},
      {"Moodle", {"first name", "last downloaded from this course"}, "", moodle_title},
      {"Moodle", {"first name", "id number", "email address"}, "", moodle_title},
      {"Brightspace", {"end-of-line indicator"}, "", brightspace_title},
      {"Blackboard", {"username", "last name"}, "username", blackboard_title},
      {"", {"username"}, "", any_title},
      {"", {"id", "name"}, "", any_title},
  };
  return all;
}

[[noreturn]] void refuse(const fs::path& path, const CsvRow& header, std::string_view cause,
                         const std::vector<std::size_t>& candidates) {
  std::string help = candidates.empty() ? "make the assignment in the LMS first, and export again, or give "
                                          "--column a heading of this file"
                                        : "choose one of these";
  for (const std::size_t column : candidates)
    help += "\n  --column " + shell_word(printable_line(header[column]));
  refuse_line(path.native(), header.line, cause, help);
}

std::string_view number_after(std::string_view text, std::string_view label) {
  const std::size_t at = text.find(label);
  if (at == std::string_view::npos) return "";
  text = trim(text.substr(at + label.size()));
  return text.substr(0, text.find_first_not_of("0123456789.,"));
}

}  // namespace

std::optional<std::size_t> column_headed(const CsvRow& header, std::string_view heading) {
  for (std::size_t column = 0; column < header.cells.size() && !heading.empty(); ++column) {
    if (lower_case(header[column]) == heading) return column;
  }
  return {};
}

const Form* form_of(const CsvRow& header) {
  const auto has = [&](std::string_view heading) { return column_headed(header, heading).has_value(); };
  const auto form =
      std::ranges::find_if(forms(), [&](const Form& known) { return std::ranges::all_of(known.marks, has); });
  return form == forms().end() || header.cells.size() < 2 ? nullptr : &*form;
}

const Form& translated_worksheet() {
  static const Form form{.lms = "Moodle", .title_in = any_title};
  return form;
}

std::size_t choose_column(const fs::path& path, const CsvRow& header, const Form& form,
                          const std::string& wanted) {
  const std::string name = lower_case(trim(wanted));
  std::vector<std::size_t> candidates;
  std::vector<std::size_t> named;
  for (std::size_t column = 0; column < header.cells.size(); ++column) {
    const std::string heading = lower_case(header[column]);
    const std::string_view title = form.title_in(heading);
    if (!title.empty()) candidates.push_back(column);
    if (!name.empty() && !tells_who(heading) && (heading == name || title == name)) named.push_back(column);
  }
  if (name.empty() && candidates.size() == 1) return candidates[0];
  if (named.size() == 1) return named[0];
  if (name.empty()) refuse(path, header, "it is not clear which column to fill", candidates);
  if (named.empty()) refuse(path, header, formatted("no grade column is named \"{}\"", wanted), candidates);
  refuse(path, header, formatted("several columns are named \"{}\"", wanted), named);
}

std::string_view total_of(const Csv& csv, std::size_t column) {
  for (const char* label : {"Total Pts:", "MaxPoints:"}) {
    if (const std::string_view total = number_after(csv.header[column], label); !total.empty()) return total;
  }
  const auto maximum = column_headed(csv.header, "maximum grade");
  for (const CsvRow& row : csv.rows) {
    if (maximum) return row[*maximum];
    if (lower_case(row[0]) == "points possible") return row[column];
  }
  return "";
}

}  // namespace mazegrade
