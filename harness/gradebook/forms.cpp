#include "gradebook/forms.hpp"

#include <algorithm>

#include "gradebook/roster.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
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

// "overall grade [total pts: up to 100 letter] |123456". Only a calculated column says "up to".
bool is_calculated(std::string_view heading) {
  return contains(heading, "[total pts: up to ") ||
         is_among(trim(heading.substr(0, heading.find_first_of("[|"))),
                  {"total", "weighted total", "overall grade"});
}

// "maze [total pts: 100 score] |123456"
std::string_view blackboard_title(std::string_view heading) {
  return is_calculated(heading) ? "" : before(heading, contains(heading, " [") ? " [" : "|");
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

// --column may name any other heading, such as a Canvas title with no id.
bool takes_no_grade(const Form& form, std::string_view heading) {
  if (form.title_in == worksheet_title) return heading != "grade";
  return tells_who(heading) || (form.title_in == blackboard_title && is_calculated(heading));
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

std::size_t choose_column(const fs::path& path, const CsvRow& header, const CsvRow& english_header,
                          const Form& form, const std::string& wanted) {
  if (form.title_in == worksheet_title && column_headed(english_header, "scale")) {
    refuse_line(path.native(), header.line, "this assignment is graded on a scale, which takes no points",
                "in Moodle, set its grade's type to Point, and export the worksheet again");
  }
  const std::string name = case_folded(trim(wanted));
  std::vector<std::size_t> candidates;
  std::vector<std::size_t> named;
  for (std::size_t column = 0; column < header.cells.size(); ++column) {
    const std::string heading = case_folded(english_header[column]);
    const std::string_view title = form.title_in(heading);
    if (!title.empty()) candidates.push_back(column);
    if (!name.empty() && !takes_no_grade(form, heading) &&
        (case_folded(header[column]) == name || title == name))
      named.push_back(column);
  }
  if (name.empty() && candidates.size() == 1) return candidates[0];
  if (named.size() == 1) return named[0];
  if (name.empty()) refuse(path, header, "it is not clear which column to fill", candidates);
  if (named.empty()) refuse(path, header, formatted("no grade column is named \"{}\"", wanted), candidates);
  refuse(path, header, formatted("several columns are named \"{}\"", wanted), named);
}

}  // namespace mazegrade
