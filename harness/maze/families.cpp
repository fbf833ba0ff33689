#include "maze/families.hpp"

#include <algorithm>

#include "maze/families/drafting.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

std::span<const Family> families_of(Kind kind) {
  return kind == Kind::turns ? turns_families() : walls_families();
}

const Family& family_named(Kind kind, std::string_view name) {
  std::vector<std::string> known;
  for (const Family& family : families_of(kind)) {
    if (family.name == name) return family;
    known.emplace_back(family.name);
  }
  throw InputError(formatted("there is no family \"{}\" of {} mazes\nhelp: the families are {}", name,
                             name_of(kind), join(known, ", ")));
}

}  // namespace

std::span<const Family> families() {
  static const std::vector<Family> all = [] {
    std::vector<Family> both(turns_families().begin(), turns_families().end());
    both.insert(both.end(), walls_families().begin(), walls_families().end());
    return both;
  }();
  return all;
}

Maze generate(Kind kind, std::string_view family, int rows, int columns, std::uint64_t seed) {
  const Family& chosen = family_named(kind, family);
  if (std::min(rows, columns) < chosen.least_side) {
    throw InputError(formatted("{0} x {1} is too small for the family {2}\nhelp: it needs at least {3} x {3}",
                               rows, columns, family, chosen.least_side));
  }
  if (static_cast<std::size_t>(rows) * columns > max_cells) {
    throw InputError(formatted("{} x {} is more than the limit of {} cells\nhelp: use a smaller maze", rows,
                               columns, max_cells));
  }
  return chosen.make(rows, columns, seed);
}

MazeRecipe fresh_recipe(Kind kind, std::uint64_t seed, std::uint64_t index, int side) {
  constexpr int side_for_backtracking = 5;
  std::vector<Family> fitting;
  std::ranges::copy_if(families_of(kind), std::back_inserter(fitting), [&](const Family& one) {
    return one.least_side <= std::max(side, side_for_backtracking);
  });
  const Family& family = fitting[index % fitting.size()];
  Random random(Random(seed).next() + index);
  const int most =
      std::max(family.slows_backtracking ? std::min(side, side_for_backtracking) : side, family.least_side);
  const int rows = random.between(family.least_side, most);
  const int columns = random.between(family.least_side, most);
  return {family.name, rows, columns, random.next()};
}

Maze fresh_maze(Kind kind, std::uint64_t seed, std::uint64_t index, int side) {
  const MazeRecipe recipe = fresh_recipe(kind, seed, index, side);
  return generate(kind, recipe.family, recipe.rows, recipe.columns, recipe.seed);
}

}  // namespace mazegrade
