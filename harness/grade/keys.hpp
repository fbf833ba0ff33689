// Each part of a result has a key, a hash of all that it depends on. A regrade keeps the parts whose keys are
// the same.
#pragma once

#include <string>
#include <vector>

#include "intake/candidates.hpp"
#include "model/result.hpp"
#include "sandbox/containment.hpp"

namespace mazegrade {

class RegradeKeys {
 public:
  RegradeKeys(const Suite& suite, const Containment& containment);

  // Changes whenever the same submission could get another result.
  std::string of_grader() const;

  // Of all that decides which candidate is graded, and how it builds.
  std::string of_build(const Submission& submission, const std::vector<Candidate>& candidates) const;

  // These are for a `result` whose earlier parts are filled in. `index` is a case's place in the suite.
  std::string of_case(std::size_t index, const Result& result) const;
  std::string of_requirement(Check check, const Result& result) const;
  std::string of_explanation(const Result& result) const;

  // A failed build may be the host's doing, so its key also changes with all that is installed there.
  std::string tied_to_host(const std::string& key) const;
  static bool is_tied_to_host(const std::string& key);

  // Whether `stored` is `key`, or that tied to the host as it is now.
  bool holds(const std::string& stored, const std::string& key) const;

 private:
  const Suite& suite_;
  const Containment& containment_;
  std::vector<std::string> cases_;  // Of all in the suite that decides each one's verdict.
};

}  // namespace mazegrade
