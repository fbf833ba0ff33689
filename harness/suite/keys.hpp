// The keys that a suite may hold, and how large it may be. A test keeps cases/suite.schema.json in step.
#pragma once

#include <array>
#include <cstddef>

namespace mazegrade {

inline constexpr std::array suite_keys{
    "version",  "kind",   "groups",  "requirements",    "build",    "run",
    "provide",  "limits", "secret",  "spacing",         "feedback", "solution",
    "language", "main",   "starter", "compare_outputs", "rubric",   "deadline"};
inline constexpr std::array group_keys{"name",   "points", "cases", "scoring",   "hidden",      "needs",
                                       "accept", "limits", "kind",  "arguments", "extra_credit"};
inline constexpr std::array case_keys{"name",   "maze",      "file",   "generate",   "expect",
                                      "limits", "arguments", "output", "output_file"};
inline constexpr std::array generate_keys{"family", "rows", "columns", "levels", "mazes", "seed", "count"};
inline constexpr std::array expect_keys{"moves", "cost"};
inline constexpr std::array requirement_keys{"check", "points", "needs"};
inline constexpr std::array rubric_item_keys{"name", "points", "about", "deductions"};
inline constexpr std::array deduction_keys{"name", "points"};
inline constexpr std::array deadline_keys{"due", "zone", "grace", "late", "closes", "free_days", "counts"};
inline constexpr std::array late_keys{"percent", "per"};
inline constexpr std::array run_limit_keys{"time", "memory", "output", "stack"};
inline constexpr std::array suite_limit_keys{"time", "memory", "output", "stack", "build_time"};

inline constexpr std::size_t max_groups = 200;
inline constexpr std::size_t max_rubric_items = 50;
inline constexpr std::size_t max_deductions = 100;  // Of one item.
inline constexpr std::size_t max_cases = 100'000;
inline constexpr std::size_t max_suite_cells = 200'000'000;

}  // namespace mazegrade
