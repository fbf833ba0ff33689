// What a folder or an archive holds, once all that is unsafe or stale is left out.
#pragma once

#include <string>
#include <vector>

#include "intake/repairs.hpp"
#include "support/files.hpp"

namespace mazegrade {

struct PackedTree;

struct Tree {
  Files files{};                     // An empty folder is a name that ends in "/".
  std::vector<PackedTree> archives;  // With {}, clang would need the whole type here.
};

struct PackedTree {
  std::string name{};
  Tree tree{};
  Repairs repairs{};  // Those that it took to unpack it.
};

// A file that we could not take in, through no fault of the student's.
struct Omission {
  std::string name{};   // Empty for the whole submission.
  std::string cause{};  // Follows the name in a sentence: "is past the limit of ...".
};

// Whether `name` is a file of `files`, a folder of one, or below one.
template <class Map>
bool is_taken(const Map& files, const std::string& name) {
  const auto below = files.lower_bound(name + '/');
  if (files.contains(name) || (below != files.end() && below->first.starts_with(name + '/'))) return true;
  for (auto slash = name.find('/'); slash != std::string::npos; slash = name.find('/', slash + 1)) {
    if (files.contains(name.substr(0, slash))) return true;
  }
  return false;
}

}  // namespace mazegrade
