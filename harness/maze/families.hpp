// Seeded maze generators, which give the same bytes with every compiler and standard library.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "maze/maze.hpp"

namespace mazegrade {

struct Family {
  std::string_view name;
  std::string_view summary;
  std::function<std::optional<Input>(Size, std::uint64_t seed)> make;  // Nothing if the rules allow none.
  int least_side = 1;
  bool slows_backtracking = false;  // One that unmarks its cells takes exponential time, and may be right.
  bool is_general = true;           // Made for any rules, and not for just these.
};

// Those that make sense for the assignment, each under a name of its own.
std::vector<Family> families_of(const Kind& kind);

struct MazeSpec {
  std::string_view family{};
  int rows = 0;
  int columns = 0;
  std::uint64_t seed = 0;
  int levels = 0;  // By default a few, where the assignment has levels.
  int mazes = 1;   // Those after the first are of other sizes, and no larger.
};

// Throws InputError for an unknown family, listing the known ones, or for an impossible size.
Input generate(const Kind& kind, const MazeSpec& spec);

// The same, for one maze that is well formed.
Maze generate(const Kind& kind, std::string_view family, int rows, int columns, std::uint64_t seed);

// The size that generate() gives the first maze.
Size size_of(const Assignment& assignment, const MazeSpec& spec);

// An endless series of inputs that keep the assignment's promises. It takes in turn each family that fits in
// about `side` x `side`.
class FreshInputs {
 public:
  FreshInputs(Kind kind, std::uint64_t seed);

  struct Fresh {
    MazeSpec spec;
    Input input;
  };

  // Throws InputError if no family can make a maze of these rules.
  Fresh at(std::uint64_t index, int side) const;

 private:
  Kind kind_;
  std::uint64_t seed_;
  std::vector<Family> families_;
};

}  // namespace mazegrade
