// What the syntax trees of a build's files show. One parse serves every check of the source.
#pragma once

#include <string>
#include <vector>

#include "subject/units.hpp"

namespace mazegrade {

// All that has a place is in the student's own files.
struct Inspection {
  bool is_cpp = false;
  std::vector<Finding> arrays{};
  std::vector<Finding> loops{};
  std::vector<Finding> doubts{};  // Why the rest may be incomplete.
};

Inspection inspect(const Subject& subject, std::vector<Unit> units);

}  // namespace mazegrade
