// The handout's demands beyond right answers.
#pragma once

#include <string>

#include "subject/subject.hpp"

namespace mazegrade {

// Whether the check reads or rebuilds the source, and so cannot be made under --exe.
bool needs_source(Check check);

bool applies_to(Check check, Language language);

// Empty if this host can make the check; otherwise what is missing, and what to install.
std::string missing_tool(Check check, const Containment& containment);

// One result for each of `checks`, in order, with all but `points`, `score` and `key` filled in.
std::vector<RequirementResult> check_requirements(const std::vector<Check>& checks, const Subject& subject);

}  // namespace mazegrade
