// The report of a command that gives no score, such as `audit`: a list of things that passed or failed.
#pragma once

#include "report/json_value.hpp"
#include "report/reports.hpp"

namespace mazegrade {

struct Checklist {
  Passages text{};
  std::vector<Chapter> chapters{};  // For JUnit and TAP.
  JsonObject json{};                // What the JSON has after `version` and `passed`.

  bool has_passed() const;
};

std::vector<std::string> checklist_format_names();

void write_reports(const Checklist& checklist, const std::vector<ReportRequest>& requests);

}  // namespace mazegrade
