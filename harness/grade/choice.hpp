// Lets the build decide which reading of a submission is graded.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compile/build.hpp"
#include "intake/candidates.hpp"

namespace mazegrade {

// It refers to `suite`.
Expected expected_by(const Suite& suite);

struct Choice {
  Candidate candidate{};  // The likeliest that builds, or else the one whose failure says most.
  Build build{};
  std::string refusal{};     // If not empty, why there is nothing to grade.
  bool saw_failure = false;  // Some candidate did not build, so a repaired host could choose otherwise.
};

// Throws HostError if nothing builds, and that may be for want of what we could not take in.
Choice choose(const Submission& submission, const std::vector<Candidate>& candidates, const Suite& suite,
              const Containment& containment);

}  // namespace mazegrade
