#pragma once

#include <string>
#include <vector>

#include "model/suite.hpp"

namespace mazegrade {

// Keeps the cases whose "group/name", or whose group, matches one of the patterns, with their share of the
// points. Throws InputError for a pattern that matches nothing.
void select_cases(Suite& suite, const std::vector<std::string>& patterns);

}  // namespace mazegrade
