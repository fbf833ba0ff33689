// Looks for a failure beyond a suite's cases, by grading fresh mazes in batches.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "maze/families.hpp"
#include "model/result.hpp"

namespace mazegrade {

struct HuntPlan {
  std::uint64_t seed = 0;
  int side = 0;
  std::uint64_t most_mazes = 0;
  Seconds most_time = 0;
  std::function<Result(const Suite&)> grade{};
  std::function<void(std::uint64_t tried)> show_progress{};
};

struct HuntResult {
  std::uint64_t tried = 0;  // Up to and including the first failure.
  std::optional<MazeSpec> maze{};
  Terms terms{};
  Result result{};  // Of that maze alone, with full feedback; or of a failed build.
};

// Takes all but the cases and the requirements from `suite`. What it finds depends on the seed, and not on
// the clock or the number of jobs. Throws HostError if the grader fails.
HuntResult hunt(Suite suite, const HuntPlan& plan);

}  // namespace mazegrade
