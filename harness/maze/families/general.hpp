// Families for any rules. Each draws walls, has the rules' own search place the rest, and tries again until
// the maze is what the family is for.
#pragma once

#include "maze/families.hpp"

namespace mazegrade {

std::vector<Family> general_families(const Kind& kind);

// Whether an answer tells nothing but that there is a path.
bool says_only_yes_or_no(const Assignment& assignment);

// Whether a program that unmarks its cells as it goes back, and stops at its first path, is right.
bool may_backtrack(const Assignment& assignment);

}  // namespace mazegrade
