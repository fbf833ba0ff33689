// How much is taken in. docs/submissions.md states these.
#pragma once

#include <cstddef>

#include "support/units.hpp"

namespace mazegrade::intake_limit {

// For one submission. What is left out counts only where it has to be read.
inline constexpr Bytes file = 16 * MiB;
inline constexpr Bytes kept = 128 * MiB;
inline constexpr std::size_t entries = 20'000;
inline constexpr std::size_t archives = 16;
inline constexpr Bytes packed = GiB;    // Its archives, as they are.
inline constexpr Bytes read = 4 * GiB;  // All that is read or decompressed to reach what is kept.
inline constexpr std::size_t candidates = 32;
inline constexpr int nesting = 4;
inline constexpr std::size_t path_length = 1024;

// For a class.
inline constexpr std::size_t download_entries = 500'000;
inline constexpr Bytes download_in_memory = 128 * MiB;  // Only a zip can be read a student at a time.

}  // namespace mazegrade::intake_limit
