// The stages that follow a good build: cases, requirements and the explanation.
#pragma once

#include <functional>
#include <string>

#include "grade/keys.hpp"
#include "subject/subject.hpp"

namespace mazegrade {

struct GradingContext {
  const Suite& suite;
  const Containment& containment;
  const RegradeKeys& keys;
  const Result& earlier;                    // Whatever has the same key here is kept.
  std::function<const Subject&()> subject;  // Builds on its first call, which a regrade may never make.
  bool has_source = true;
};

// A result in which nothing has been tried: each case has `verdict`, and each requirement is skipped.
Result untried(const Suite& suite, Verdict verdict, const std::string& reason);

// `result` starts as untried(), with its `build` filled in.
void examine(const GradingContext& context, Result& result);

}  // namespace mazegrade
