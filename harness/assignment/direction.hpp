// Places in a maze, and the directions that lead from one to another.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "support/names.hpp"

namespace mazegrade {

struct Position {
  int row = 0;
  int column = 0;
  int level = 0;
  bool operator==(const Position&) const = default;
};

using Path = std::vector<Position>;

// As on the page. The first four go round clockwise, and so do the next four.
enum class Direction : std::uint8_t {
  up,
  right,
  down,
  left,
  up_right,
  down_right,
  down_left,
  up_left,
  next_level,
  previous_level,
  portal,
  none
};
template <>
inline constexpr std::array names<Direction>{"up",         "right",          "down",      "left",
                                             "up-right",   "down-right",     "down-left", "up-left",
                                             "next-level", "previous-level", "portal"};

inline constexpr std::array orthogonal{Direction::up, Direction::right, Direction::down, Direction::left};
inline constexpr std::array diagonal{Direction::up_right, Direction::down_right, Direction::down_left,
                                     Direction::up_left};

// One value for each direction, and the last for none.
template <class Value>
struct ByDirection : std::array<Value, names<Direction>.size() + 1> {
  constexpr Value& operator[](Direction way) { return this->data()[static_cast<std::size_t>(way)]; }
  constexpr const Value& operator[](Direction way) const {
    return this->data()[static_cast<std::size_t>(way)];
  }
};

// Messages go by the compass, since a walker has a left and a right of its own.
inline constexpr ByDirection<std::string_view> compass_names{
    {"north", "east", "south", "west", "north-east", "south-east", "south-west", "north-west",
     "to the next level", "to the previous level", "through the portal", "nowhere"}};

// A set of directions, one bit each.
using Directions = unsigned;

constexpr Directions only(Direction way) { return 1U << static_cast<unsigned>(way); }

inline constexpr Directions all_orthogonal = 0x00F;
inline constexpr Directions all_diagonal = 0x0F0;
inline constexpr Directions all_between_levels = 0x300;

constexpr bool is_among(Direction way, Directions ways) { return (ways & only(way)) != 0; }

// Only for the eight that stay on one level.
constexpr Direction turned(Direction way, int right_turns) {
  const int number = static_cast<int>(way);
  return static_cast<Direction>((number & 4) | ((number + right_turns) & 3));
}

constexpr Direction opposite(Direction way) {
  if (is_among(way, all_between_levels)) return static_cast<Direction>(static_cast<int>(way) ^ 1);
  return way < Direction::next_level ? turned(way, 2) : way;
}

inline constexpr ByDirection<Position> offsets{
    {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}, {0, 0, 1}, {0, 0, -1}, {}, {}}}};

constexpr Position step(Position from, Direction way, int length = 1) {
  const Position by = offsets[way];
  return {from.row + by.row * length, from.column + by.column * length, from.level + by.level * length};
}

// In steps along rows, columns and levels.
inline int distance(Position one, Position other) {
  return std::abs(one.row - other.row) + std::abs(one.column - other.column) +
         std::abs(one.level - other.level);
}

// The direction in which `to` lies, at any distance. None unless the two are in line.
constexpr Direction direction_towards(Position from, Position to) {
  using enum Direction;
  constexpr std::array<Direction, 9> around{up_left, up,        up_right, left,      none,
                                            right,   down_left, down,     down_right};
  const int rows = to.row - from.row;
  const int columns = to.column - from.column;
  if (to.level != from.level) {
    if (rows != 0 || columns != 0) return none;
    return to.level > from.level ? next_level : previous_level;
  }
  if (rows != 0 && columns != 0 && rows != columns && rows != -columns) return none;
  const auto third = [](int distance) { return distance < 0 ? 0 : distance == 0 ? 1 : 2; };
  return around[3 * third(rows) + third(columns)];
}

// None unless the two are neighbours.
constexpr Direction direction_between(Position from, Position to) {
  const Direction way = direction_towards(from, to);
  return step(from, way) == to ? way : Direction::none;
}

}  // namespace mazegrade
