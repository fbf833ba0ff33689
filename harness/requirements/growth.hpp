// Decides from timings whether a program's time is linear in the size of one family of mazes.
//
// The size is raised until the time is measurable. If the time for each cell has then stayed about the same,
// growth is linear. Caches, logarithms and a busy host can all raise that time too, but only so far: so where
// it has risen, the size goes on up, until it either levels off or passes anything that they could explain.
#pragma once

#include <functional>
#include <vector>

#include "model/result.hpp"

namespace mazegrade {

enum class RunEnd {
  right,
  stopped,  // At a limit of time or memory, so the true time is longer.
  wrong,
};

struct TimedRun {
  RunEnd end = RunEnd::wrong;
  Seconds cpu = 0;
};

enum class Trend { linear, steeper, unclear, unanswered };

struct Measurement {
  Trend trend = Trend::unanswered;
  std::vector<Timing> timings{};  // Of right answers, less the time to start.
  double exponent = 0;            // Over the last fourfold rise in size.
  Timing stopped{};               // The run that followed those, if it was stopped.
};

struct GrowthPlan {
  Seconds startup = 0;          // What a maze of a few cells takes.
  std::size_t least_cells = 0;  // For faults so cheap that they show only at size. Waived for a slow program.
};

// `run` tries a maze of so many cells, a power of two, under a time limit.
Measurement measure_growth(const GrowthPlan& plan, const std::function<TimedRun(std::size_t, Seconds)>& run);

}  // namespace mazegrade
