// Families that were made for just one set of rules, and what they draw with. They use characters of their
// own, and serve any assignment that has the same rules under any characters.
#pragma once

#include <span>

#include "maze/families.hpp"
#include "maze/moves.hpp"
#include "maze/random.hpp"

namespace mazegrade {

// Empty unless the assignment has such rules.
std::vector<Family> special_families(const Kind& kind);

struct SpecialFamily {
  std::string_view name;
  std::string_view summary;
  Maze (*make)(int rows, int columns, std::uint64_t seed);
  int least_side = 1;
  bool slows_backtracking = false;
};

// Each set of rules has a file, which lists its families at the end.
const Kind& turning_kind();
std::span<const SpecialFamily> turning_families();
const Kind& plain_kind();
std::span<const SpecialFamily> plain_families();

// With the four orthogonal directions.
Kind kind_with(Movement rules);

Maze filled(const Kind& kind, int rows, int columns, char cell);

// Each cell is drawn from `mix`, where a letter stands as often as it should be likely.
Maze scattered(const Kind& kind, int rows, int columns, std::string_view mix, Random& random);

// Sets the neighbours of `at`.
void surround(Maze& maze, Position at, char cell);
int neighbours_with(const Maze& maze, Position at, char cell);

// Digs `floor` depth first into a maze that is all wall, and closes no loop. Returns the deepest cell.
Position dig(Maze& maze, Position start, char floor, Random& random);

// At least three steps east and one south, in a random order. The last four are east, south, east and east,
// so neither a favourite heading, nor a favourite turn, nor making for the end gives them all.
std::vector<Direction> staircase(int souths, int easts, Random& random);

// One of the eight ways to lay a maze down. Each bit of `number` is a reflection.
class Orientation {
 public:
  explicit Orientation(std::uint64_t number) : number_(number) {}

  bool transposes() const { return (number_ & 1) != 0; }

  // The same puzzle, seen in the mirrors.
  Maze apply(const Maze& maze) const;

 private:
  std::uint64_t number_;
};

// Has `draw` make a maze one way round, and lays it down as the seed says.
template <Maze (*draw)(int rows, int columns, Random& random)>
Maze any_way_round(int rows, int columns, std::uint64_t seed) {
  const Orientation orientation(seed);
  Random random(seed);
  if (orientation.transposes()) std::swap(rows, columns);
  return orientation.apply(draw(rows, columns, random));
}

}  // namespace mazegrade
