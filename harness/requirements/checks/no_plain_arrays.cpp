// The student's files declare no plain array. harness/inspector/arrays.cpp says what counts as one.
#include "requirements/checks/checks.hpp"

namespace mazegrade {

RequirementResult check_no_plain_arrays(const CheckContext& context) {
  const Inspection& inspection = context.inspection.get();
  if (!inspection.is_cpp) return not_cpp();
  if (!inspection.arrays.empty()) {
    return failed("there are plain arrays; use std::array for a fixed size, and std::vector for any other",
                  inspection.arrays);
  }
  return inspection.doubts.empty() ? passed("there are no plain arrays") : not_parsed(inspection);
}

}  // namespace mazegrade
