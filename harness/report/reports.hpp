// A result in, any of the report formats out.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"
#include "report/colour.hpp"
#include "report/options.hpp"

namespace mazegrade {

struct ReportRequest {
  std::string format{};
  fs::path file{};  // Empty for standard output.
};

std::vector<std::string> report_format_names();

// Reads options of the form FORMAT[=FILE], and adds `text` if none of them takes standard output.
// Throws InputError for wrong usage, such as a file that could not be written later.
std::vector<ReportRequest> read_report_requests(
    const std::vector<std::string>& options,
    const std::vector<std::string>& format_names = report_format_names());

// Whether a platform reads one of the reports, and would take exit status 1 for a broken grader.
// A grader that did break still exits 3.
bool always_exits_zero(const std::vector<ReportRequest>& requests);

// Sends what `render` makes of each request to its file, or to standard output.
void write_reports(const std::vector<ReportRequest>& requests,
                   const std::function<Passages(const ReportRequest&)>& render);

// Except for staff, these two show only student_view().
std::string render_report(const Result& result, std::string_view format, const ReportOptions& options);
void write_reports(const Result& result, const std::vector<ReportRequest>& requests,
                   const ReportOptions& options);

}  // namespace mazegrade
