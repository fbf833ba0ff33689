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

std::string trimmed_line(std::string_view line) {
  return std::string(line.substr(0, line.find_last_not_of(' ') + 1)) + '\n';
}

std::string case_line(const CaseResult& one, std::size_t width) {
  const Attempt& attempt = one.attempt;
  const bool is_concealed = one.hidden && attempt.cpu_seconds == 0;
  return trimmed_line(formatted("{:<{}}  {:>7}  {}", full_name(one), width,
                                is_concealed ? "hidden" : duration_text(attempt.cpu_seconds),
                                has_failed(attempt) ? verdict_text(attempt.verdict) : ""));
}

// The table of points tells of the cases that never ran, and of the passes where they would bury the rest.
Passages cases_text(const Result& result) {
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
  Passages text;
  for (const CaseResult& one : result.cases) {
    if (!is_listed(one)) continue;
    text.add(mark_of(one.attempt), case_line(one, width) + indented(one.attempt.message, margin));
    if ((one.hidden ? among_hidden : among_public).admits(one.attempt)) {
      text.back().text +=
          formatted("\n{}\n", indented(evidence_text(one.attempt, repeat_command(result, one)), margin));
    } else if (!one.attempt.maze.empty()) {
      left_some_out = true;
    }
  }
  if (left_some_out)
    text.add(Mark::advice,
             "not every failure is drawn; to see one, add --case and its name, or use --report html=FILE\n");
  return text;
}

Passages requirements_text(const std::vector<Item>& parts) {
  Passages text;
  for (const Item& part : parts) {
    if (!part.details.empty())
      text.add(part.mark, formatted("{}: {}\n{}\n", part.name, part.summary, indented(part.details, margin)));
  }
  return text;
}

Passages points_table(const std::vector<Item>& parts) {
  std::size_t name_width = 0;
  std::size_t points_width = 0;
  for (const Item& part : parts) {
    name_width = std::clamp(part.name.size(), name_width, widest_name);
    points_width = std::max(points_width, part.points.size());
  }
  Passages text;
  text.add("Points", Tone::heading).add("\n");
  for (const Item& part : parts) {
    text.add(part.mark, trimmed_line(formatted("{:<{}}  {:>{}}  {}", part.name, name_width, part.points,
                                               points_width, part.summary)));
  }
  return text;
}

}  // namespace

Passages terminal_report(const Result& result) {
  Passages report;
  if (result.grader_error.empty()) {
    const std::vector<Item> parts = parts_of(result);
    for (const Passages& section : {cases_text(result), requirements_text(parts), points_table(parts)}) {
      if (section.empty()) continue;
      std::string& ending = report.add(section).back().text;
      ending.replace(ending.find_last_not_of(" \n") + 1, std::string::npos, "\n\n");
    }
  }
  for (Passage& passage : report.add(overview_of(result))) {
    if (passage.tone == Tone::none) passage.text = inert_in_log(passage.text);
  }
  return report;
}

std::string text_report(const Result& result) { return terminal_report(result).plain(); }

}  // namespace mazegrade
