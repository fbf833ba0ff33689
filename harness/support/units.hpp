// Sizes and durations.
#pragma once

#include <cstdint>
#include <string>

namespace mazegrade {

using Bytes = std::uint64_t;
using Seconds = double;

inline constexpr Bytes KiB = 1024;
inline constexpr Bytes MiB = 1024 * KiB;
inline constexpr Bytes GiB = 1024 * MiB;

std::string size_text(Bytes size);          // "64 MiB", "1.5 KiB"
std::string duration_text(Seconds length);  // "500 ms", "2.25 s"
std::string number_text(double number);     // at most two decimals: "70", "33.33"

}  // namespace mazegrade
