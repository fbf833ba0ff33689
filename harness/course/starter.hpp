// The files that students start from.
#pragma once

#include "model/suite.hpp"

namespace mazegrade {

struct Starter {
  Files files{};
  bool is_named = false;  // By the suite. Otherwise they are those that its assignment has by default.
};

// Throws InputError.
Starter starter_of(const Suite& suite);

// The sources that every student is given, as UTF-8: the provided ones, and the starter's if they are at
// hand.
Files handed_out_code(const Suite& suite);

}  // namespace mazegrade
