// A maze of either assignment.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "support/names.hpp"

namespace mazegrade {

enum class Kind { turns, walls };
template <>
inline constexpr std::array names<Kind>{"turns", "walls"};

struct Position {
  int row = 0;
  int column = 0;
  bool operator==(const Position&) const = default;
};

// One position for each line of an answer. Empty where there is no solution.
using Path = std::vector<Position>;

inline constexpr std::size_t max_cells = 25'000'000;
inline constexpr char open_cell = '.';
inline constexpr char wall_cell = '#';

struct Maze {
  Kind kind = Kind::turns;
  int rows = 0;
  int columns = 0;
  std::string cells{};  // Row after row: one of "SLRU?X*" for turns, open_cell or wall_cell for walls.
  Position start{};     // Only for walls.
  Position finish{};

  bool contains(Position at) const {
    return at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns;
  }
  std::size_t index(Position at) const { return static_cast<std::size_t>(at.row) * columns + at.column; }
  char operator[](Position at) const { return cells[index(at)]; }
  char& operator[](Position at) { return cells[index(at)]; }
  bool operator==(const Maze&) const = default;
};

}  // namespace mazegrade
