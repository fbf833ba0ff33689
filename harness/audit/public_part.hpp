#pragma once

#include "model/suite.hpp"

namespace mazegrade {

// With no hidden group. As in a student kit, what needed one now needs what that group did.
Suite public_part(Suite suite);

}  // namespace mazegrade
