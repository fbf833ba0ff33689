// The writers in formats/. Each shows all that it is given: student_view() has decided what that is.
#pragma once

#include <string>

#include "model/result.hpp"

namespace mazegrade {

std::string text_report(const Result& result);

}  // namespace mazegrade
