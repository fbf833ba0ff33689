// How a walker moves: headings, steps, and the ways out of each kind of cell.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "maze/maze.hpp"

namespace mazegrade {

// Clockwise, with north at the top of the page.
enum class Heading : std::uint8_t { north, east, south, west };
template <>
inline constexpr std::array names<Heading>{"north", "east", "south", "west"};

inline constexpr std::array headings{Heading::north, Heading::east, Heading::south, Heading::west};

constexpr Heading turned(Heading heading, int right_turns) {
  return static_cast<Heading>((static_cast<int>(heading) + right_turns) & 3);
}

constexpr Heading opposite(Heading heading) { return turned(heading, 2); }

constexpr Position step(Position from, Heading heading) {
  return {from.row + (heading == Heading::south ? 1 : 0) - (heading == Heading::north ? 1 : 0),
          from.column + (heading == Heading::east ? 1 : 0) - (heading == Heading::west ? 1 : 0)};
}

// Empty unless the two are neighbours.
constexpr std::optional<Heading> heading_between(Position from, Position to) {
  for (const Heading heading : headings) {
    if (step(from, heading) == to) return heading;
  }
  return std::nullopt;
}

// A set of headings, one bit each.
using Headings = unsigned;
inline constexpr Headings all_headings = 15;

constexpr Headings only(Heading heading) { return 1U << static_cast<unsigned>(heading); }

// Indexed by the number of right turns that each makes.
inline constexpr std::string_view turning_cells = "SRUL";

// The ways out of a cell, of either kind of maze, for a walker that entered it with `heading`.
constexpr Headings exits(char cell, Heading heading) {
  switch (cell) {
    case 'S': return only(heading);
    case 'R': return only(turned(heading, 1));
    case 'U': return only(turned(heading, 2));
    case 'L': return only(turned(heading, 3));
    case '?':
    case open_cell: return all_headings;
    default: return 0;
  }
}

inline bool is_goal(const Maze& maze, Position at) {
  return maze.kind == Kind::turns ? maze[at] == '*' : at == maze.finish;
}

// A walker that has just entered the cell `at`.
struct Walker {
  Position at{};
  Heading heading = Heading::north;
};

// Every way to step onto a turns maze. A corner has two.
inline std::vector<Walker> entries_of(const Maze& maze) {
  std::vector<Walker> entries;
  entries.reserve(2 * (static_cast<std::size_t>(maze.rows) + maze.columns));
  for (int row = 0; row < maze.rows; ++row) {
    entries.push_back({{row, 0}, Heading::east});
    entries.push_back({{row, maze.columns - 1}, Heading::west});
  }
  for (int column = 0; column < maze.columns; ++column) {
    entries.push_back({{0, column}, Heading::south});
    entries.push_back({{maze.rows - 1, column}, Heading::north});
  }
  return entries;
}

}  // namespace mazegrade
