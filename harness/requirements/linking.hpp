// Which of the files that a build compiled are in the program that is graded.
#pragma once

#include "subject/units.hpp"

namespace mazegrade {

struct Linked {
  std::vector<Unit> units{};  // In the program, or in a shared library of the build's that it loads.
  bool is_all = true;         // The build compiled nothing else.
};

// This takes a second build, unless the first plainly linked everything into one program.
Linked linked_units(const Subject& subject, const CompileCommands& commands);

}  // namespace mazegrade
