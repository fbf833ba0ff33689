// The teacher's overrides, penalties and comments: the file of --adjust.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "deadline/lateness.hpp"
#include "model/columns.hpp"
#include "support/files.hpp"

namespace mazegrade {

inline constexpr std::string_view on_time_words = "on time";

// One row. Its parts apply in this order.
struct Adjustment {
  int line = 0;
  std::optional<double> score{};    // In place of the graded score.
  std::optional<double> add{};      // Points, which may be negative.
  std::optional<double> percent{};  // Of the score, that is kept.
  std::string comment{};
  // For each requirement that has a column. They are part of the graded score.
  std::map<std::string, std::optional<double>> marks{};

  Allowance allowance{};
  std::string submitted{};                     // `on_time_words`, or as timestamp_text() has it, or empty.
  std::map<std::string, std::string> dates{};  // Its cells of `deadline_columns`, as any file may have them.

  std::string file{};
  std::set<std::string> filled{};  // The columns in which it has something, less the teacher's own.
};

// By student's id, in the file's order.
using Adjustments = std::map<std::string, std::vector<Adjustment>>;

// Throws InputError for a bad file, and for an id that is not among `ids`, unless its row has only dates.
// Each of `requirements` may have a column of marks. With no `deadline`, its columns are not read.
Adjustments read_adjustments(const fs::path& path, const std::vector<std::string>& ids,
                             const std::vector<std::string>& requirements = {},
                             const std::optional<Deadline>& deadline = {});

struct Adjusted {
  std::optional<double> score{};     // Never below 0.
  std::vector<std::string> notes{};  // For Result::adjustments.
};

// A student who is missing, or whom the grader failed, has no `graded` score, and gets one only from `score`.
Adjusted adjust(std::optional<double> graded, const std::vector<Adjustment>& adjustments);

}  // namespace mazegrade
