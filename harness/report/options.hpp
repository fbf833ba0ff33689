// Who a report is for, and how much they asked for.
#pragma once

#include <string>
#include <string_view>

namespace mazegrade {

struct ReportOptions {
  bool staff = false;        // Hidden cases are shown.
  bool verbose = false;      // The text report has every case, however long that makes it.
  std::string class_page{};  // Where a staff report links back to, if it is one of a class's.
};

inline constexpr std::string_view staff_notice = "Staff report, shows hidden cases";

}  // namespace mazegrade
