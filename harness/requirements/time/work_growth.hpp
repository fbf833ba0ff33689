// Decides from counts whether a program's work is linear in the size of one family of mazes.
//
// Each loop is judged by itself. So a cheap quadratic one shows on small mazes, long before it would show in
// the time.
#pragma once

#include <functional>

#include "requirements/time/counting.hpp"

namespace mazegrade {

struct CountedRun {
  std::size_t cells = 0;
  Counts counts{};  // Empty unless the answer was right.
};

enum class Work { unknown, linear, quadratic };

struct WorkGrowth {
  Work work = Work::unknown;
  double exponent = 0;  // Of all the loops together.
};

// `tiny` shows the work that any maze takes. `run` tries one of about so many cells.
WorkGrowth count_growth(const CountedRun& tiny, const std::function<CountedRun(std::size_t)>& run);

}  // namespace mazegrade
