// The ways in which archives may belong with the files beside them.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "intake/tree.hpp"

namespace mazegrade {

// Files of a Tree under other names, with no copy made.
using Listing = std::map<std::string, const File*>;

// Named from `folder`, which ends in "/" or is "".
Listing listing_below(const Listing& files, const std::string& folder);

// The innermost folder that holds every file.
std::string wrapping_of(const Listing& files);

struct Unpacking {
  Listing files{};
  std::vector<int> rank{};  // The lower, the likelier.
  std::string archive{};    // The one that was unpacked, if any, with "/" after it.
  bool is_mixed = false;    // It has sources from both inside and outside an archive.
  Repairs repairs{};
};

// Never empty. Each refers to `tree`.
std::vector<Unpacking> unpackings_of(const Tree& tree);

}  // namespace mazegrade
