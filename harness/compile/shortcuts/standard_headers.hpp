// The standard headers that may be precompiled, and which of them a source file starts by including.
#pragma once

#include <cstdint>
#include <string>

#include "support/files.hpp"

namespace mazegrade {

// A bit for each header.
using HeaderSet = std::uint64_t;

inline bool includes_all(HeaderSet whole, HeaderSet part) { return (part & ~whole) == 0; }

// Roughly how long they take to parse, in no unit.
int weight_of(HeaderSet headers);

// An #include line for each.
std::string include_lines(HeaderSet headers);

// Those that `source` includes, itself or through its own headers, before its first line of code or macro.
// Forcing any of them on it first changes nothing. Whatever is in doubt ends the list.
HeaderSet leading_headers(const fs::path& source);

}  // namespace mazegrade
