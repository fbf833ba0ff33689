// Grades each known mistake against a suite, with no program built or run.
#pragma once

#include <string>
#include <vector>

#include "model/suite.hpp"

namespace mazegrade {

struct AuditedMistake {
  std::string name{};  // "side-missing/top"
  double score = 0;    // With its luckiest way of breaking ties, and with every requirement met.
  double max_score = 0;
  std::string caught_by{};  // A case that cost it points, a public one if there is any. Empty for a survivor.
  bool only_in_hidden = false;
  std::string suggestion{};  // For a survivor, a case that would catch it.
};

std::vector<AuditedMistake> audit_mistakes(const Suite& suite, int jobs);

struct SuggestedCase {
  std::string lines{};  // To paste under a group's `cases:`.
  bool is_large = false;
};

// Just the cases that would catch the survivors.
std::vector<SuggestedCase> suggested_cases(const Suite& suite, int jobs);

}  // namespace mazegrade
