// The stages that follow a good build: cases, requirements and the explanation.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "requirements/subject.hpp"

namespace mazegrade {

struct Examination {
  const Suite& suite;
  const Containment& containment;
  const std::vector<std::string>& case_keys;  // In suite order.
  const Result& earlier;                      // Whatever has the same key here is kept.
  std::function<const Subject&()> subject;    // Builds on its first call, which a regrade may never make.
  bool has_source = true;
};

// A hash of all in a suite that decides each case's verdict.
std::vector<std::string> case_keys_of(const Suite& suite);

// A result in which nothing has been tried: each case has `verdict`, and each requirement is skipped.
Result untried(const Suite& suite, Verdict verdict, const std::string& reason);

// `result` starts as untried(), with its `build` filled in.
void examine(const Examination& examination, Result& result);

}  // namespace mazegrade
