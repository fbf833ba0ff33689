// No loop steps through a container by hand. harness/inspector/loops.cpp says which do.
#include "requirements/checks/checks.hpp"

namespace mazegrade {

RequirementResult check_prefer_stl(const CheckContext& context) {
  const Inspection& inspection = context.inspection.get();
  if (!inspection.is_cpp) return not_cpp();
  if (!inspection.loops.empty()) {
    return failed("a range-based `for` or an STL algorithm would replace these loops", inspection.loops);
  }
  return inspection.doubts.empty() ? passed("no loop steps through a container by hand")
                                   : not_parsed(inspection);
}

}  // namespace mazegrade
