// What cost a submission its points, with the failures of one cause folded together.
#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"

namespace mazegrade {

struct FailedCase {
  const CaseResult* record = nullptr;
  double points = 0;  // Its share of what was lost.
};

// A maze that shows a cause.
struct Example {
  const JudgedRun* run = nullptr;
  std::string name{};  // Of the case. Empty for the small maze.
  std::string command{};
};

// One cause: the build, some cases, a requirement, or a requirement with the cases that it accounts for.
// It points into the result.
struct Loss {
  std::string id{};  // "build", or the name of a verdict or of a check.
  double points = 0;
  double unchecked_points =
      0;  // Those of `points` that are for parts which these failures kept from running.
  const BuildResult* build = nullptr;
  const RequirementResult* requirement = nullptr;
  std::vector<FailedCase> cases{};
  std::vector<Diagnosis> diagnoses{};
  std::optional<Finding> crash_site{};
  std::vector<Hotspot> hotspots{};
  const Contrast* contrast = nullptr;
  std::vector<Example> examples{};  // The most telling first.
  std::string command{};            // Repeats the grading.
  bool is_extra_credit = false;     // All of its cases are, and it costs nothing else.
};

// The costliest first. Their points add up to all that was lost before any adjustment. Only verdicts and
// public cases decide how failures are folded, so a student and the staff see the same list.
std::vector<Loss> losses_of(const Result& result);

// The requirements that are in none of the losses, and yet have findings or timings to show.
std::vector<const RequirementResult*> remarks_of(const Result& result, const std::vector<Loss>& losses);

}  // namespace mazegrade
