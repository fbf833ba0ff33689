// A copy of a compiled program that counts its own work, which unlike its time is the same in each run.
//
// It is made from the assembly that the build kept, so nothing is compiled again.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "subject/subject.hpp"

namespace mazegrade {

// How often each of a program's jumps was reached, and how much each kind of copying moved.
using Counts = std::vector<float>;

// The build's files, with the copy in place of the program. Nothing if some of its work could go uncounted.
std::optional<Files> counting_copy(const Subject& subject);

// From what the copy wrote to standard error. Empty if it did not end in the usual way, or some were lost.
Counts counts_in(std::string_view errors);

}  // namespace mazegrade
