// The bounds that hold for every run, whatever its suite says.
#pragma once

#include "support/units.hpp"

namespace mazegrade {

inline constexpr int max_tasks = 128;  // Processes and threads.
inline constexpr Bytes max_disk = 512 * MiB;
inline constexpr int max_disk_entries = 20'000;

// A run goes on this far past its time limit, which tells a near miss from an endless loop.
inline constexpr double time_margin = 1.25;

// A host that slows a run down more than this is too busy to grade on.
inline constexpr int most_slowdown = 50;

// A run may spend its time limit and this much more asleep.
inline constexpr Seconds idle_margin = 2;

}  // namespace mazegrade
