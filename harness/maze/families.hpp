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
};

std::span<const Family> families();

// Throws InputError for an unknown family, listing the known ones, or for an impossible size.
Maze generate(Kind kind, std::string_view family, int rows, int columns, std::uint64_t seed);

}  // namespace mazegrade
