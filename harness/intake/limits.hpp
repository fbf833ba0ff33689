// How much is taken in. docs/submissions.md states these.
#pragma once

#include <cstddef>

#include "support/units.hpp"

namespace mazegrade::intake_limit {

// For one submission.
inline constexpr Bytes file = 16 * MiB;
inline constexpr Bytes kept = 128 * MiB;  // Archives count as well as what comes out of them.
inline constexpr Bytes unpacked = GiB;    // With all that is then left out.
inline constexpr std::size_t entries = 20'000;
inline constexpr int nesting = 4;
inline constexpr std::size_t path_length = 1024;

// For a class.
inline constexpr std::size_t download_entries = 500'000;
inline constexpr Bytes download_in_memory = 128 * MiB;  // Only a zip can be read a student at a time.

}  // namespace mazegrade::intake_limit
