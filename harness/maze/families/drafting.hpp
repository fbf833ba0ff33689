// What the families of both kinds draw with. Each kind lists its families at the end of its own file.
#pragma once

#include "maze/families.hpp"
#include "maze/moves.hpp"
#include "maze/random.hpp"

namespace mazegrade {

std::span<const Family> turns_families();
std::span<const Family> walls_families();

Maze filled(Kind kind, int rows, int columns, char cell);

// Each cell is drawn from `mix`, where a letter stands as often as it should be likely.
Maze scattered(Kind kind, int rows, int columns, std::string_view mix, Random& random);

// Sets the neighbours of `at`.
void surround(Maze& maze, Position at, char cell);

// At least three steps east and one south, in a random order. The last four are east, south, east and east,
// so neither a favourite heading, nor a favourite turn, nor making for the end gives them all.
std::vector<Heading> staircase(int souths, int easts, Random& random);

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
