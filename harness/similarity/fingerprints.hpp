// A submission as the set of its short runs of elements, each by a hash. No run leaves its part, so the order
// of functions and files does not matter.
#pragma once

#include <span>

#include "similarity/skeleton.hpp"
#include "similarity/sources.hpp"

namespace mazegrade {

using Fingerprint = std::uint32_t;
using Fingerprints = std::vector<Fingerprint>;  // In order, with none twice.

// Short runs outlast small edits, and long ones seldom agree by chance.
inline constexpr std::size_t short_run = 6;
inline constexpr std::size_t long_run = 12;

using ElementRun = std::span<const Element>;

// Those of that `length` in each part of `skeleton`. A shorter part is one run.
std::vector<ElementRun> runs_in(ElementRun skeleton, std::size_t length);

Fingerprint fingerprint_of(ElementRun run);
Fingerprints fingerprints_of(const std::vector<SourceText>& sources);

}  // namespace mazegrade
