// A submission as bytes, and back again. The staff's replacements are left out.
#pragma once

#include <optional>

#include "intake/submission.hpp"

namespace mazegrade {

std::string bytes_of(const Submission& submission);
std::optional<Submission> submission_from(std::string_view bytes);

}  // namespace mazegrade
