// The standard headers that may be precompiled, and which of them a source file starts by including.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace mazegrade {

// A bit for each header.
using HeaderSet = std::uint64_t;

// Those with these names, which spaces separate, and the others that they bring in. None if one is unknown.
HeaderSet header_set(std::string_view names);

inline bool includes_all(HeaderSet whole, HeaderSet part) { return (part & ~whole) == 0; }

// Roughly how long they take to parse, in no unit.
int weight_of(HeaderSet headers);

// An #include line for each.
std::string include_lines(HeaderSet headers);

struct PreprocessorFlags {
  std::vector<fs::path> folders{};  // Of -I. They must hide none of the system's headers.
  std::set<std::string> macros{};   // The names of -D.
};

// Those that `source` includes, itself or through its own headers, before its first line of code or macro.
// Forcing any of them on it first changes nothing. Whatever is in doubt ends the list.
HeaderSet leading_headers(const fs::path& source, const PreprocessorFlags& flags = {});

// Whether `text` has an #if of any kind, other than the guard of a header.
bool has_conditional_code(std::string_view text);

}  // namespace mazegrade
