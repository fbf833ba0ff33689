// What a suite pays programs that do not search at all.
#pragma once

#include <string>
#include <vector>

#include "model/suite.hpp"
#include "report/colour.hpp"

namespace mazegrade {

struct AuditedNonSolution {
  std::string name{};
  double score = 0;  // At its luckiest.
  double max_score = 0;
  std::vector<std::string> unearned{};  // The requirements, and the groups of unsolvable mazes, that pay it.
  bool fails_suite = false;
};

// Empty for a suite with no points.
std::vector<AuditedNonSolution> audit_non_solutions(const Suite& suite);

Passages audit_text(const std::vector<AuditedNonSolution>& programs);

}  // namespace mazegrade
