// What a suite pays programs that do not search at all.
#pragma once

#include <string>
#include <vector>

#include "model/suite.hpp"

namespace mazegrade {

struct AuditedNonSolution {
  std::string name{};
  double score = 0;  // At its luckiest.
  double max_score = 0;
  std::vector<std::string> unearned{};  // The requirements, and the groups of unsolvable mazes, that pay it.
  bool fails_suite = false;
};

inline bool is_paid_much(const AuditedNonSolution& program) { return 3 * program.score > program.max_score; }

// Empty for a suite with no points.
std::vector<AuditedNonSolution> audit_non_solutions(const Suite& suite);

}  // namespace mazegrade
