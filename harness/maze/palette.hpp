// An assignment's cells, sorted by what they are good for in making a maze.
#pragma once

#include <string>

#include "assignment/assignment.hpp"

namespace mazegrade {

struct Palette {
  explicit Palette(const Movement& rules);

  std::string floors;  // Open, and no key, door, portal or pipe.
  std::string walls;
  std::string starts;
  std::string goals;
  char plain;            // The floor that hinders least.
  char block;            // A wall, or else the floor that hinders most.
  bool floors_restrict;  // Whether some floor limits the ways on from it.

  bool is_floor(char code) const { return floors.find(code) != std::string::npos; }
};

}  // namespace mazegrade
