// What the syntax trees of a build's files show. One parse serves every check of the source.
#pragma once

#include <string>
#include <vector>

#include "requirements/units.hpp"

namespace mazegrade {

// Functions are named by opaque ids. Code that runs with no caller of its own, like main, is called by "".
struct Call {
  std::string caller{};
  std::string callee{};
};

struct Function {
  std::string id{};
  Finding place{};  // Its message is the name.
};

// All that has a place is in the student's own files.
struct Inspection {
  bool is_cpp = false;
  std::vector<Finding> arrays{};
  std::vector<Finding> loops{};
  std::vector<Function> functions{};
  std::vector<Call> calls{};      // Only if the suite asks for recursion, and then the course's too.
  std::vector<Finding> doubts{};  // Why the rest may be incomplete.
};

Inspection inspect(const Subject& subject, std::vector<Unit> units);

}  // namespace mazegrade
