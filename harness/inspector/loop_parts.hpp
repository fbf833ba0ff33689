// Reads a `for` or a `while` as one variable that goes from a start to a limit in steps of one.
#pragma once

#include "inspector/code.hpp"

namespace inspector {

struct Loop {
  std::string variable;
  Code start;              // Plain, and with a variable replaced by what it was set to.
  std::string comparison;  // With the variable on its left: "<", or "-- >" for `i-- > 0`.
  Code limit;              // As `start` is.
  bool rises = true;
  Tokens body;       // With the rest of the condition and of the step, and without the step itself.
  Code since_start;  // What ran after a variable in the start or the limit was set, and may run again.
  Code written_limit{};
};

// Each way to read `statement`, which lies in `function`, and perhaps in another loop. None has a variable
// that is of use outside the loop.
std::vector<Loop> readings_of(CXCursor statement, CXCursor function, bool is_repeated);

}  // namespace inspector
