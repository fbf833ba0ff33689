#include "mistakes/witness.hpp"

#include <algorithm>

#include "maze/families.hpp"
#include "maze/shrink.hpp"

namespace mazegrade {
namespace {

std::vector<Maze> first_mazes(Kind kind, std::size_t count,
                              const std::function<bool(const Maze&)>& is_wanted) {
  constexpr std::uint64_t seed = 427;
  std::vector<Maze> found;
  for (int index = 0; index < 6000 && found.size() < count; ++index) {
    Maze maze = fresh_maze(kind, seed, index, std::min(5 + index / 300, 14));
    if (std::ranges::find(found, maze) == found.end() && is_wanted(maze)) found.push_back(std::move(maze));
  }
  return found;
}

// Whether `solver` is wrong under all but `spared` of the habits 0 to `habits` - 1.
bool shows_mistake(const Maze& maze, const Solver& solver, Rules rules, int habits, int spared = 0) {
  for (int habit = 0; habit < habits && spared >= 0; ++habit) {
    if (!is_wrong(answer_of(solver, maze, rules, habit), maze, rules)) --spared;
  }
  return spared >= 0;
}

}  // namespace

std::vector<Maze> likely_witnesses(Kind kind, const Solver& solver, Rules rules, std::size_t count) {
  return first_mazes(kind, count,
                     [&](const Maze& maze) { return shows_mistake(maze, solver, rules, 16, 2); });
}

std::optional<Maze> sure_witness(Kind kind, const Solver& solver, Rules rules, int habits) {
  const auto is_witness = [&](const Maze& maze) { return shows_mistake(maze, solver, rules, habits); };
  const std::vector<Maze> found = first_mazes(kind, 1, is_witness);
  if (found.empty()) return std::nullopt;
  return shrink(found.front(), is_witness, [] { return false; });
}

}  // namespace mazegrade
