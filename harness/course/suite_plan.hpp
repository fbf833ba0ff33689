// The groups that suit an assignment, as the lines of a suite that a teacher will read and edit.
#pragma once

#include <string>
#include <vector>

#include "maze/maze.hpp"

namespace mazegrade {

struct PlannedGroup {
  std::string name{};
  std::string comment{};
  int weight = 0;  // The weights are scaled to 100 points.
  std::string needs{};
  bool hidden = false;
  bool needs_all = false;
  std::string cases{};
};

// These two are always there, though the second may have no cases.
inline constexpr const char* rules_group = "rules";
inline constexpr const char* large_group = "large";

// With `uses_forks`, points that a program could get without a search need a pass on the family forks.
// Without, or if the rules allow no forks, they need every case of their group.
std::vector<PlannedGroup> plan_suite(const Kind& kind, bool uses_forks);

// The keys `groups` and `requirements`. A group with no cases is left out.
std::string plan_text(std::vector<PlannedGroup> groups);

}  // namespace mazegrade
