// What a student may see of a result. This is decided here alone, before any format is written.
#pragma once

#include "model/result.hpp"

namespace mazegrade {

// Of a hidden case, only the name and the verdict are left.
Result student_view(Result result);

// Makes the hidden cases public, when the teacher says so.
void release_hidden_cases(Result& result);

}  // namespace mazegrade
