// The report formats. Each has a file in formats/, and a line in `formats`.
// A format shows all that it is given: student_view() has decided what that is.
#pragma once

#include <string>

#include "model/result.hpp"
#include "report/colour.hpp"
#include "report/json.hpp"
#include "report/options.hpp"

namespace mazegrade {

using Render = std::string(const Result&, const ReportOptions&);

// The text report as a terminal gets it, where the last lines are those that stay on the screen.
Passages terminal_report(const Result& result, const ReportOptions& options);

Render text_report, html_report, junit_report, tap_report, markdown_report, github_report, gradescope_report,
    classroom50_report, autolab_report, prairielearn_report;

// Any list of tests. In TAP, `opening` comes before the plan and `ending` after the last test.
std::string junit_text(const std::vector<Chapter>& chapters);
std::string tap_text(const std::vector<Chapter>& chapters, std::string_view opening = "",
                     std::string_view ending = "");

// Adds the markdown report to the file that GITHUB_STEP_SUMMARY names, if it names one.
void append_step_summary(const Result& result, const ReportOptions& options);

struct Format {
  std::string_view name;
  Render* render;
  bool exits_zero = false;
  void (*also)(const Result&,
               const ReportOptions&) = nullptr;  // Writes what the platform wants beside the report.
};

inline constexpr std::array formats{
    Format{"text", text_report},
    Format{"json", [](const Result& result, const ReportOptions&) { return json_report(result); }},
    Format{"html", html_report},
    Format{"junit", junit_report},
    Format{"tap", tap_report},
    Format{"markdown", markdown_report},
    Format{.name = "github", .render = github_report, .also = append_step_summary},
    Format{.name = "gradescope", .render = gradescope_report, .exits_zero = true},
    Format{.name = "classroom50", .render = classroom50_report, .exits_zero = true},
    Format{.name = "autolab", .render = autolab_report, .exits_zero = true},
    Format{.name = "prairielearn", .render = prairielearn_report, .exits_zero = true},
};

}  // namespace mazegrade
