// The ways in which a student may take an assignment's rules wrongly, each as an edit of them.
#pragma once

#include <string>
#include <vector>

#include "assignment/assignment.hpp"

namespace mazegrade {

struct Misreading {
  std::string id{};
  std::string variant{};  // Empty if the id has just the one.
  std::string advice{};   // Points a student the way, with no code.
  Movement rules{};
};

// No two have the same rules, and none has the right ones.
std::vector<Misreading> misreadings_of(const Assignment& assignment);

}  // namespace mazegrade
