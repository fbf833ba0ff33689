// Narrows a suite to what the user asked for.
#pragma once

#include <string>
#include <vector>

#include "model/suite.hpp"

namespace mazegrade {

// Keeps the cases whose "group/name" matches one of the patterns, or whose group or name is one, with their
// share of the points. Throws InputError for a pattern that matches nothing.
void select_cases(Suite& suite, const std::vector<std::string>& patterns);

// Those of the first public case that `name` matches. Throws InputError if there is none.
Terms terms_of_case(const Suite& suite, const std::string& name);

// Puts the maze in a file in place of all cases. Throws InputError if it is no maze of that kind.
void select_maze(Suite& suite, const std::string& file, const Terms& terms);

}  // namespace mazegrade
