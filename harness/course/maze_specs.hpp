// Chooses generated mazes that an assignment's rules allow, and that are fair to every right program.
#pragma once

#include <optional>

#include "maze/families.hpp"

namespace mazegrade {

struct MazeRequest {
  MazeSpec spec{};  // Its size leaves out any border.
  int count = 1;
  bool is_hidden = false;  // A secret will change its seeds.
  bool is_large = false;   // A slow program may fail it.
};

// The spec at the nearest size that keeps the handout's promises, and at which its family makes mazes that
// a right program gets through quickly. Nothing if there is no such size, or no such family.
std::optional<MazeSpec> fitted(const Kind& kind, const MazeRequest& request);

// False if a right program that backtracks could take long.
bool is_quick(const Input& input);

}  // namespace mazegrade
