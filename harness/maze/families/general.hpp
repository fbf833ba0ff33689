// Families for any rules. Each draws walls, has the rules' own search place the rest, and tries again until
// the maze is what the family is for.
#pragma once

#include "maze/families.hpp"

namespace mazegrade {

std::vector<Family> general_families(const Kind& kind);

}  // namespace mazegrade
