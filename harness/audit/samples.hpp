// Grades a teacher's own right and wrong programs, filed as FOLDER/VERDICT/NAME.
#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"

namespace mazegrade {

struct AuditedSample {
  fs::path path{};
  Verdict expected = Verdict::pass;
  double score = 0;
  double max_score = 0;
  std::string surprise{};  // Empty if it got what its folder says.
};

// Throws InputError if there are none, or for a folder that is no verdict.
std::vector<AuditedSample> find_samples(const fs::path& folder);

// One under `pass` must pass everything. Any other must lose points, and get its verdict on some case.
void audit_samples(std::vector<AuditedSample>& samples, Suite suite, bool no_sandbox, int jobs);

}  // namespace mazegrade
