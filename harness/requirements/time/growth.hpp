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
  no_maze,  // The assignment has none of that size.
};

struct TimedRun {
  RunEnd end = RunEnd::wrong;
  Seconds cpu = 0;
};

enum class Trend {
  linear,
  steeper,
  unclear,
  cut_short,  // Right on large mazes, and then wrong before the times said anything.
  unanswered,
  no_mazes,  // The assignment has none that are large enough.
};

struct Measurement {
  Trend trend = Trend::unanswered;
  std::vector<Timing> timings{};  // Of right answers, less the time to start.
  double exponent = 0;            // Over the last rise in size of four times or more; 0 if too quick to tell.
  Timing stopped{};               // The run that followed those, if it was stopped.
};

// Timings that stop short of this say nothing.
inline constexpr std::size_t large_cells = 2048;

// What a family of mazes asks of the measurement.
struct GrowthPlan {
  std::size_t least_cells = 0;  // For faults so cheap that they show only at size. Waived for a slow program.
  Seconds least_time = 0.08;    // Of the run that shows growth to be level.
  std::size_t most_cells = 0;   // By this size even the cheapest quadratic step has shown.
  Seconds cache_cost = 0;       // The most that cache misses can add to the time for one cell.
};

// Each cell has four states with four moves each, and every move may miss the caches several times.
inline constexpr GrowthPlan open_field_plan{.most_cells = 262'144, .cache_cost = 25e-6};

// For faults that are plain even on small mazes.
inline constexpr GrowthPlan glance_plan{.least_time = 0.02, .most_cells = 32'768, .cache_cost = 25e-6};

// Only the edge is passed, once. Erasing at the front of a vector of numbers is the cheapest fault.
inline constexpr GrowthPlan edge_plan{.most_cells = 524'288, .cache_cost = 4e-6};

// Each cell is passed once. Copying a string with a letter for each move is the cheapest fault.
inline constexpr GrowthPlan corridor_plan{.least_cells = 262'144, .most_cells = 524'288, .cache_cost = 4e-6};

// `startup` is what a maze of a few cells takes. `run` tries one of so many cells under a time limit.
Measurement measure_growth(const GrowthPlan& plan, Seconds startup,
                           const std::function<TimedRun(std::size_t, Seconds)>& run);

}  // namespace mazegrade
