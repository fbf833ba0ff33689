// Finds, in the sampled stacks of a run, the line that took most of its time or memory.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "model/result.hpp"

namespace mazegrade {

struct StackSample {
  double weight = 1;
  std::vector<Finding> frames{};  // The student's own, the innermost first. Each message names a function.
};

// The innermost function that accounts for half of the weight, and its heaviest line. Nothing if there is no
// such function, or no line of it stands out. `whole` says in words what the weights add up to.
std::optional<Hotspot> hot_line(std::vector<StackSample> samples, Resource resource, std::string_view whole);

// For the stack of an allocation that was refused.
std::optional<Hotspot> refused_line(const std::vector<Finding>& frames, std::string_view maze);

}  // namespace mazegrade
