// Seeded maze generators, which give the same bytes with every compiler and standard library.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "maze/maze.hpp"

namespace mazegrade {

struct Family {
  Kind kind;
  std::string_view name;  // Unique within its kind.
  std::string_view summary;
  Maze (*make)(int rows, int columns, std::uint64_t seed);
  int least_side = 1;
  bool slows_backtracking = false;  // One that unmarks its cells takes exponential time, as it may in walls.
};

std::span<const Family> families();

// Throws InputError for an unknown family, listing the known ones, or for an impossible size.
Maze generate(Kind kind, std::string_view family, int rows, int columns, std::uint64_t seed);

// What generate() needs besides the kind.
struct MazeRecipe {
  std::string_view family{};
  int rows = 0;
  int columns = 0;
  std::uint64_t seed = 0;
};

// One of an endless series that takes in turn each family that fits in about `side` x `side`.
MazeRecipe fresh_recipe(Kind kind, std::uint64_t seed, std::uint64_t index, int side);
Maze fresh_maze(Kind kind, std::uint64_t seed, std::uint64_t index, int side);

}  // namespace mazegrade
