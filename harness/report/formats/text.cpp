// The report for a terminal. Its end is enough to read: the points, what to look at first, and the score.
#include "support/text.hpp"

#include <algorithm>

#include "report/formats.hpp"
#include "report/outline.hpp"
#include "report/wording.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view margin = "      ";
constexpr std::size_t widest_name = 48;
constexpr std::ptrdiff_t cases_on_a_screen = 24;

std::string trimmed_line(std::string_view line) { return std::string(trim(line)) + '\n'; }

std::string case_line(const CaseResult& one, std::size_t width) {
  const Attempt& attempt = one.attempt;
  const bool is_concealed = one.hidden && attempt.cpu_seconds == 0;
  return trimmed_line(formatted("{}  {:<{}}  {:>7}  {}", name_of(mark_of(attempt)), full_name(one), width,
                                is_concealed ? "hidden" : duration_text(attempt.cpu_seconds),
                                has_failed(attempt) ? verdict_text(attempt.verdict) : ""));
}

// The table of points tells of the cases that never ran, and of the passes where they would bury the rest.
std::string cases_text(const Result& result) {
  const bool lists_passes = std::ssize(result.cases) <= cases_on_a_screen;
  const auto is_listed = [&](const CaseResult& one) {
    return has_failed(one.attempt) || (lists_passes && one.attempt.verdict == Verdict::pass);
  };
  std::size_t width = 0;
  for (const CaseResult& one : result.cases) {
    if (is_listed(one)) width = std::clamp(full_name(one).size(), width, widest_name);
  }
  TellingFailures among_public;
  TellingFailures among_hidden;
  bool left_some_out = false;
  std::string text;
  for (const CaseResult& one : result.cases) {
    if (!is_listed(one)) continue;
    text += case_line(one, width) + indented(one.attempt.message, margin);
    if ((one.hidden ? among_hidden : among_public).admits(one.attempt)) {
      text += formatted("\n{}\n", indented(evidence_text(one.attempt, repeat_command(result, one)), margin));
    } else if (!one.attempt.maze.empty()) {
      left_some_out = true;
    }
  }
  if (left_some_out)
    text +=
        "note  not every failure is drawn; to see one, add --case and its name, or use --report html=FILE\n";
  return text;
}

std::string requirements_text(const std::vector<Item>& parts) {
  std::string text;
  for (const Item& part : parts) {
    if (!part.details.empty())
      text += formatted("{}  {}: {}\n{}\n", name_of(part.mark), part.name, part.summary,
                        indented(part.details, margin));
  }
  return text;
}

std::string points_table(const std::vector<Item>& parts) {
  std::size_t name_width = 0;
  std::size_t points_width = 0;
  for (const Item& part : parts) {
    name_width = std::clamp(part.name.size(), name_width, widest_name);
    points_width = std::max(points_width, part.points.size());
  }
  std::string text = "Points\n";
  for (const Item& part : parts) {
    text += trimmed_line(formatted("{}  {:<{}}  {:>{}}  {}", name_of(part.mark), part.name, name_width,
                                   part.points, points_width, part.summary));
  }
  return text;
}

}  // namespace

std::string text_report(const Result& result) {
  std::string text;
  const auto add = [&](std::string_view section) {
    if (!section.empty()) text.append(trim(section)) += "\n\n";
  };
  if (result.grader_error.empty()) {
    const std::vector<Item> parts = parts_of(result);
    add(cases_text(result));
    add(requirements_text(parts));
    add(points_table(parts));
  }
  return inert_in_log(text + overview_text(result));
}

}  // namespace mazegrade
